__global__ void refine(float *errors, int step) { errors[step] = 1.0f / (step + 1); }

int stepsToConverge(float *d_errors, int most) {
    for (int step = 0; step < most; ++step) {
        refine<<<1, 1>>>(d_errors, step);
        float error;
        cudaMemcpy(&error, d_errors + step, sizeof error, cudaMemcpyDeviceToHost);
        if (error < 0.01f) return step;
    }
    return most;
}

void uploadFew(float *d_values, const float *values) {
    for (int i = 0; i < 20; ++i) cudaMemcpy(d_values + i, values + 2 * i, sizeof(float), cudaMemcpyHostToDevice);
}

void uploadImages(char *d_all, char *const *images, int count) {
    constexpr size_t bytes = 1 << 20;
    for (int i = 0; i < count; ++i) cudaMemcpy(d_all + i * bytes, images[i], bytes, cudaMemcpyHostToDevice);
}
