set(support ${PROJECT_SOURCE_DIR}/driver/reproduce/support.cuh)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${support})
file(READ ${support} text)
file(CONFIGURE OUTPUT reproducer_support.cpp @ONLY CONTENT [[
#include "driver/reproduce/reproduction.h"

std::string_view cudalint::reproducerSupport() { return R"embedded(@text@)embedded"; }
]])
target_sources(cudalint_driver PRIVATE ${PROJECT_BINARY_DIR}/reproducer_support.cpp)
