cmake_minimum_required(VERSION 3.25)
project(Splitscope VERSION 0.1.0 LANGUAGES C CXX)

option(SPLITSCOPE_CONSOLE "Build the desktop console" ON)
option(SPLITSCOPE_AGENT "Build splitscope-agent, if ONNX Runtime is found" ON)
option(SPLITSCOPE_TESTS "Build the tests" ON)
option(SPLITSCOPE_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(SPLITSCOPE_BENCHMARKS "Build the benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Records and settings are built with designated initialisers that leave the rest at their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
add_compile_definitions(SPLITSCOPE_VERSION="${PROJECT_VERSION}")

include(cmake/Targets.cmake)

add_subdirectory(core)
if(SPLITSCOPE_CONSOLE)
  add_subdirectory(widgets)
endif()
add_subdirectory(app)
if(SPLITSCOPE_TESTS OR SPLITSCOPE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(SPLITSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
