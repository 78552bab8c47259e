__global__ void polynomial(const float *in, float *out, int n, int terms) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float powers[8] = {1};
    for (int round = 0; round < 100; ++round)
        for (int k = 1; k < 8; ++k)
            if (k < terms) powers[k] += powers[k - 1] * in[i];
    out[i] = powers[7];
}

// It would not fit into registers anyway.
__global__ void commonest(const unsigned char *text, int *out, int length, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    int counts[256] = {};
    for (int k = 0; k < length; ++k) counts[text[k * n + i]] += 1;
    out[i] = counts['e'];
}

__global__ void pickOnce(const int *choices, float *out, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    const float table[4] = {1, 2, 4, 8};
    if (i < n) out[i] = table[choices[i] & 3];
}
