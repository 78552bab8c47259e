// One move tests for self-assignment, and the other copies the members and then empties the source.
#include <cstdio>

struct Samples {
    float *values = nullptr;
    Samples() = default;
    explicit Samples(int n) { cudaMalloc(&values, n * sizeof(float)); }
    ~Samples() { cudaFree(values); }
    Samples(Samples &&other) {
        *this = static_cast<const Samples &>(other);
        other.values = nullptr;
    }
    Samples &operator=(Samples &&other) {
        if (this != &other) {
            cudaFree(values);
            values = other.values;
            other.values = nullptr;
        }
        return *this;
    }

private:
    Samples &operator=(const Samples &) = default;
};

int main() {
    Samples samples;
    samples = Samples(8);
    const int wrong = cudaMemset(samples.values, 0, 8 * sizeof(float)) != cudaSuccess;
    printf("%d wrong\n", wrong);
    return wrong;
}
