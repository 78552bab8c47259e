// Pointers that start null and are set by another entry point or by code that is not in sight.
void acquire(float **buffer, size_t count);

static float *d_cache = nullptr;

void openCache(size_t count) { cudaMalloc(&d_cache, count * sizeof(float)); }

void fillCache(const float *values, size_t count) {
    cudaMemcpy(d_cache, values, count * sizeof(float), cudaMemcpyHostToDevice);
}

struct Stage {
    float *input = nullptr;
    void load(const float *values, size_t count);
};

void Stage::load(const float *values, size_t count) {
    float *spare = nullptr;
    acquire(&spare, count);
    cudaMemcpy(input, values, count * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemcpy(spare, input, count * sizeof(float), cudaMemcpyDeviceToDevice);
}
