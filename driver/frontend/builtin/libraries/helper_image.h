// The CUDA samples' reading, writing and comparing of data files.
#pragma once

#include "helper_string.h"
#include <algorithm>
#include <assert.h>
#include <iostream>
#include <math.h>
#include <stdint.h>
#include <vector>

#ifndef MIN
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#endif
#ifndef MAX
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif

template <class T> bool sdkLoadPGM(const char *file, T **pixels, unsigned *width, unsigned *height);
template <class T> bool sdkLoadPPM4(const char *file, T **pixels, unsigned *width, unsigned *height);
template <class T> bool sdkSavePGM(const char *file, T *pixels, unsigned width, unsigned height);
bool sdkLoadPPM4ub(const char *file, unsigned char **pixels, unsigned *width, unsigned *height);
bool sdkSavePPM4ub(const char *file, unsigned char *pixels, unsigned width, unsigned height);
template <class T> bool sdkReadFile(const char *file, T **values, unsigned *count, bool verbose);
template <class T, class Error>
bool sdkWriteFile(const char *file, const T *values, unsigned count, Error, bool verbose, bool append = false);
void sdkDumpBin(void *data, unsigned bytes, const char *file);

template <class T, class Error> bool compareData(const T *, const T *, unsigned count, Error, float threshold);
bool sdkCompareL2fe(const float *, const float *, unsigned count, float error);
bool sdkComparePPM(const char *, const char *, float error, float threshold, bool verbose);
bool sdkComparePGM(const char *, const char *, float error, float threshold, bool verbose);
bool sdkCompareBin2BinFloat(const char *, const char *, unsigned count, float error, float threshold, char *program);
