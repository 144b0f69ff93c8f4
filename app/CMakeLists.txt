find_package(CLI11 REQUIRED)

splitscope_sources(cli_sources cli)
add_executable(splitctl ${cli_sources})
target_include_directories(splitctl PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(splitctl PRIVATE splitscope_complexity splitscope_net splitscope_sim CLI11::CLI11)

add_executable(splitscope-example ${PROJECT_SOURCE_DIR}/examples/gateway.c)
target_link_libraries(splitscope-example PRIVATE splitscope_c m)

if(SPLITSCOPE_CONSOLE)
  add_executable(splitscope console/main.cpp)
  target_link_libraries(splitscope PRIVATE splitscope_widgets)
endif()
