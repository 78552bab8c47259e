cmake_minimum_required(VERSION 3.20)
project(built NONE)
find_package(cudalint 0.1 REQUIRED)

add_library(noted INTERFACE note.cu)
cudalint_target(noted ARGS --no-toolkit)

add_library(gated INTERFACE gated.cu)
target_include_directories(gated INTERFACE headers)
target_compile_definitions(gated INTERFACE LEVEL=2)
cudalint_target(gated EXCLUDE_FROM_ALL ARGS --no-toolkit --arch sm_80)

add_custom_target(version COMMAND cudalint::cudalint --version)
