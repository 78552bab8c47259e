#pragma once

struct Squares {
    int *d_values;
    int count;
};

Squares makeSquares(int count);
/// Frees the buffer, and says whether all went well.
bool takeSquares(Squares squares, int *values);
