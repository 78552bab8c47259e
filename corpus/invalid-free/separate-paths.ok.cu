// Two frees on paths that exclude each other, an alias that is tested, and a table freed row by row.
#include <vector>

bool ready();

bool clearOnce(size_t bytes, bool inPlace) {
    char *in, *out;
    cudaMalloc(&in, bytes);
    if (!ready()) {
        cudaFree(in);
        return false;
    }
    if (inPlace) out = in;
    else cudaMalloc(&out, bytes);
    cudaMemset(out, 0, bytes);
    if (out != in) cudaFree(out);
    cudaFree(in);
    return true;
}

void clearRows(int count, size_t bytes) {
    std::vector<char *> rows(count);
    for (int r = 0; r < count; ++r) cudaMalloc(&rows[r], bytes);
    for (char *row : rows) cudaMemset(row, 0, bytes);
    for (char *row : rows) cudaFree(row);
}
