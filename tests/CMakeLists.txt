find_package(Qt6 6.4 REQUIRED COMPONENTS Test Network)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED)

splitscope_sources(support_sources support)
add_library(splitscope_test_support STATIC ${support_sources})
target_include_directories(splitscope_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(splitscope_test_support PUBLIC splitscope_complexity splitscope_net splitscope_sim Qt6::Test Qt6::Network)
target_compile_definitions(splitscope_test_support PRIVATE
  SPLITSCOPE_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" SPLITSCOPE_ROOT="${PROJECT_SOURCE_DIR}")
add_dependencies(splitscope_test_support splitctl splitscope-example)

# Each *_test.cpp in and below the folder is a program and a test.
function(splitscope_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE splitscope_test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1")
  endforeach()
endfunction()

splitscope_tests(core rapidcheck)
splitscope_tests(system)
splitscope_tests(fuzz splitscope_fuzz_targets)

add_test(NAME reference_test COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/system/reference_test.py
  $<TARGET_FILE:splitctl> ${PROJECT_SOURCE_DIR}/../shared)
set_tests_properties(reference_test PROPERTIES SKIP_RETURN_CODE 77)

if(SPLITSCOPE_CONSOLE)
  add_library(splitscope_console_driver STATIC widgets/console.cpp)
  target_link_libraries(splitscope_console_driver PUBLIC splitscope_test_support splitscope_widgets)
  add_dependencies(splitscope_console_driver splitscope)
  splitscope_tests(widgets splitscope_console_driver)
endif()

if(SPLITSCOPE_CONSOLE AND SPLITSCOPE_BENCHMARKS)
  find_package(benchmark REQUIRED)
  splitscope_sources(benchmark_sources benchmarks)
  add_executable(splitscope-bench ${benchmark_sources})
  target_link_libraries(splitscope-bench PRIVATE splitscope_console_driver benchmark::benchmark)
endif()

# Ten recorders at once would starve the other tests, and be starved by them.
set_tests_properties(recording_test PROPERTIES RUN_SERIAL ON)
