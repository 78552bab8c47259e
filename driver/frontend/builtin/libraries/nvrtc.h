// Compiling at run time.
#pragma once

#define __NVRTC_H__

#include "cudalint/c_library.h"
#include <stdlib.h>

typedef enum {
    NVRTC_SUCCESS,
    NVRTC_ERROR_OUT_OF_MEMORY,
    NVRTC_ERROR_PROGRAM_CREATION_FAILURE,
    NVRTC_ERROR_INVALID_INPUT,
    NVRTC_ERROR_INVALID_PROGRAM,
    NVRTC_ERROR_INVALID_OPTION,
    NVRTC_ERROR_COMPILATION,
    NVRTC_ERROR_BUILTIN_OPERATION_FAILURE,
    NVRTC_ERROR_INTERNAL_ERROR = 11
} nvrtcResult;
typedef struct _nvrtcProgram *nvrtcProgram;

CUDALINT_EXTERN const char *nvrtcGetErrorString(nvrtcResult);
CUDALINT_EXTERN nvrtcResult nvrtcVersion(int *, int *),
    nvrtcCreateProgram(nvrtcProgram *, const char *, const char *, int, const char *const *, const char *const *),
    nvrtcDestroyProgram(nvrtcProgram *), nvrtcCompileProgram(nvrtcProgram, int, const char *const *),
    nvrtcAddNameExpression(nvrtcProgram, const char *), nvrtcGetLoweredName(nvrtcProgram, const char *, const char **);

#define CUDALINT_OUTPUT(Name)                                                                                          \
    CUDALINT_EXTERN nvrtcResult nvrtcGet##Name##Size(nvrtcProgram, size_t *), nvrtcGet##Name(nvrtcProgram, char *)
CUDALINT_OUTPUT(PTX);
CUDALINT_OUTPUT(CUBIN);
CUDALINT_OUTPUT(LTOIR);
CUDALINT_OUTPUT(ProgramLog);
#undef CUDALINT_OUTPUT
