// The constructor that sets nothing is hidden, and nothing uses it.
class Samples {
public:
    explicit Samples(int n) { cudaMalloc(&values, n * sizeof(float)); }
    ~Samples() { cudaFree(values); }

private:
    Samples() {}
    float *values;
};
