#include "scale.h"

int countWrong(const float *values, int count, float factor) {
    int wrong = 0;
    for (int i = 0; i < count; ++i) wrong += values[i] != i * factor;
    return wrong;
}
