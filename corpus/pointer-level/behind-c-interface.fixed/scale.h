#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/// Returns 0 on success.
int scaleOnDevice(float *values, int count, float factor);
int countWrong(const float *values, int count, float factor);

#ifdef __cplusplus
}
#endif
