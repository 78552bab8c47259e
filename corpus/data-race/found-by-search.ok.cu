// Each thread searches for its own row, and sets the variable only in the iteration that leaves the loop.
__global__ void count(int *rows, int length) {
    int row = 0;
    for (int i = 0; i < length; ++i)
        if (threadIdx.x < i + 1) {
            row = i;
            break;
        }
    rows[row] += 1;
}

void countRows(int *rows) { count<<<1, 64>>>(rows, 64); }
