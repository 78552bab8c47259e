// Zero in a floating type, and a byte that the caller chooses.
template <typename T> void clear(T *device, size_t count) { cudaMemset(device, T(0), count * sizeof(T)); }

void clearAll(float *sums, double *moments, size_t count) {
    cudaMemset(sums, 0.0f, count * sizeof(float));
    clear(moments, count);
}

void fillBytes(int *words, int byte, size_t count) { cudaMemset(words, byte, count * sizeof(int)); }

void setFlags(unsigned *masks, bool all, size_t count) { cudaMemset(masks, all ? 0xFF : 0, count * sizeof(unsigned)); }
