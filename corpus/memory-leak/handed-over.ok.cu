// Buffers that leave by the result, a parameter, a field, a container, a static or unseen code.
#include <vector>

struct Layer { float *weights; };
void adopt(void *block);

static float *allocate(size_t count) {
    float *block;
    cudaMalloc(&block, count * sizeof(float));
    return block;
}

float *create(size_t count) { return allocate(count); }
float *createWithHalo(size_t count) { return allocate(count + 2) + 1; }
void createInto(float **out, size_t count) { *out = allocate(count); }
void initialize(Layer &layer, size_t count) { layer.weights = allocate(count); }
Layer makeLayer(size_t count) { return {allocate(count)}; }
void extend(std::vector<float *> &pool, size_t count) { pool.push_back(allocate(count)); }
void donate(size_t count) { adopt(allocate(count)); }
size_t createHandle(size_t count) { return (size_t)allocate(count); }

void clearScratch() {
    static float *scratch = nullptr;
    if (!scratch) scratch = allocate(1024);
    cudaMemset(scratch, 0, 1024 * sizeof(float));
}
