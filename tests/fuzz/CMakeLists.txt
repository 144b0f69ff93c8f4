add_library(splitscope_fuzz_targets STATIC targets.cpp)
target_include_directories(splitscope_fuzz_targets PUBLIC ..)
target_link_libraries(splitscope_fuzz_targets PUBLIC splitscope_complexity splitscope_formats splitscope_net)

# Only Clang has libFuzzer. Elsewhere the entry point is just compiled, so that it is kept up and linted.
if(SPLITSCOPE_FUZZ)
  add_executable(splitscope-fuzz libfuzzer.cpp)
  target_link_options(splitscope-fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(splitscope-fuzz OBJECT libfuzzer.cpp)
endif()
target_link_libraries(splitscope-fuzz PRIVATE splitscope_fuzz_targets)
