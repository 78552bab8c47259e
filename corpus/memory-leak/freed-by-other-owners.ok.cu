// A virtual destructor frees one buffer, a shared pointer's deleter another, and a reset the stream.
#include <memory>

struct Stage {
    virtual ~Stage() {}
};

struct Filter : Stage {
    float *weights, *scratch;
    std::shared_ptr<float> sharedWeights;
    Filter() {
        cudaMalloc(&weights, 64);
        sharedWeights.reset(weights, cudaFree);
        cudaMalloc(&scratch, 64);
    }
    ~Filter() { cudaFree(scratch); }
};

struct Session {
    float *log;
    cudaStream_t stream;
    Session() {
        cudaMalloc(&log, 64);
        cudaStreamCreate(&stream);
    }
    ~Session() {
        cudaFree(log);
        cudaDeviceReset();
    }
};

void runOnce() { std::unique_ptr<Stage> stage(new Filter); }
