// One file allocates, another frees, and only a host file sees both.
#include "squares.h"

#include <cstdio>

int main() {
    const int n = 100;
    int values[n] = {};
    const bool succeeded = takeSquares(makeSquares(n), values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i * i;
    printf("%d wrong, %s\n", wrong, succeeded ? "no error" : "a call failed");
    return wrong != 0 || !succeeded;
}
