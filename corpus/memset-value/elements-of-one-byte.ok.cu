// Any byte is a fair value for elements that are bytes, or made of them.
#include <cstdint>

void resetImage(uint8_t *grey, uchar4 *colour, bool *visible, size_t pixels) {
    cudaMemset(grey, 128, pixels);
    cudaMemset(colour, 200, pixels * sizeof(uchar4));
    cudaMemset(visible, true, pixels * sizeof(bool));
}

void resetText(char *text, signed char *scores, size_t length, cudaStream_t stream) {
    cudaMemsetAsync(text, ' ', length, stream);
    cudaMemsetAsync(scores, -100, length, stream);
}

void poison(void *block, size_t bytes) { cudaMemset(block, 0xCD, bytes); }
