#pragma once
#include <project.h>

void grab(void **buffer, size_t bytes);
