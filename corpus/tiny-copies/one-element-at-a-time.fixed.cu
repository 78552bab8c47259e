constexpr int count = 2000;

int main() {
    float values[count];
    for (int i = 0; i < count; ++i) values[i] = i;
    float *d_values;
    cudaMalloc(&d_values, sizeof values);
    cudaMemcpy(d_values, values, sizeof values, cudaMemcpyHostToDevice);
    float result = 0;
    cudaMemcpy(&result, d_values + 77, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    return result != 77;
}
