#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <vector>

namespace cudalint {

// The program's exit status.
enum Status { NotShown, Shown, CouldNotRun };

inline int conclude(Status status, const char *text) {
    std::printf("%s: %s\n", status == Shown ? "fault shown" : status == NotShown ? "not shown" : "could not run", text);
    std::fflush(stdout);
    return status;
}

inline void require(cudaError_t error) {
    if (error != cudaSuccess) std::_Exit(conclude(CouldNotRun, cudaGetErrorString(error)));
}

template <class Duration> bool hasPassed(Duration duration, std::chrono::steady_clock::time_point since) {
    return std::chrono::steady_clock::now() - since > duration;
}

struct Symbol {
    void *address;
    size_t bytes;
};

template <class T> Symbol symbol(const T &variable) {
    Symbol found{};
    require(cudaGetSymbolAddress(&found.address, variable));
    require(cudaGetSymbolSize(&found.bytes, variable));
    return found;
}

// Device memory that can be put back as it was. It starts as zeros.
class Buffer {
public:
    // `lead` bytes lie before it.
    Buffer(const char *name, size_t bytes, size_t lead = 0) : name(name), bytes_(lead + bytes), lead_(lead) {
        require(cudaMalloc((void **)&start_, bytes_));
        all().push_back(this);
    }
    // A device variable starts as the source says.
    Buffer(const char *name, Symbol variable) : name(name), start_((char *)variable.address), bytes_(variable.bytes) {
        pattern_ = contents();
        all().push_back(this);
    }

    char *at(long long offset) const { return start_ + lead_ + offset; }
    size_t size() const { return bytes_ - lead_; }

    template <class T> void fill(T value) { pattern_.assign((char *)&value, (char *)(&value + 1)); }
    // Small numbers that do not repeat with a power of two.
    template <class T> void vary() {
        T values[61];
        for (int i = 0; i < 61; ++i) values[i] = T(1 + i * 17 % 61);
        pattern_.assign((char *)values, (char *)(values + 61));
    }
    template <class T> void set(long long offset, T value) {
        cells_.push_back({offset, std::vector<char>((char *)&value, (char *)(&value + 1))});
    }
    void leaveUnset() { pattern_.clear(); }
    void release() { isToBeFreed_ = true; }

    std::vector<char> contents(size_t from = 0) const {
        std::vector<char> copy(bytes_ - from);
        require(cudaMemcpy(copy.data(), start_ + from, copy.size(), cudaMemcpyDefault));
        return copy;
    }

    static void resetAll() {
        for (Buffer *buffer : all()) buffer->reset();
        require(cudaDeviceSynchronize());
    }

    const char *const name;

private:
    struct Cell {
        long long offset;
        std::vector<char> bytes;
    };

    static std::vector<Buffer *> &all() {
        static std::vector<Buffer *> buffers;
        return buffers;
    }

    void reset() {
        if (isToBeFreed_) return require(cudaFree(start_));
        size_t done = pattern_.size() < bytes_ ? pattern_.size() : bytes_;
        if (done == 0) return;
        require(cudaMemcpy(start_, pattern_.data(), done, cudaMemcpyDefault));
        for (; done < bytes_; done *= 2)
            require(cudaMemcpy(start_ + done, start_, 2 * done < bytes_ ? done : bytes_ - done, cudaMemcpyDefault));
        for (const Cell &cell : cells_)
            if (cell.offset + cell.bytes.size() <= size())
                require(cudaMemcpy(at(cell.offset), cell.bytes.data(), cell.bytes.size(), cudaMemcpyDefault));
    }

    char *start_ = nullptr;
    size_t bytes_;
    size_t lead_ = 0;
    std::vector<char> pattern_ = std::vector<char>(4096);
    std::vector<Cell> cells_;
    bool isToBeFreed_ = false;
};

// A struct that is all zeros but for what is set, whatever its constructors would do.
template <class Struct> class Object {
public:
    template <class T> void set(size_t offset, T value) { std::memcpy(bytes_ + offset, &value, sizeof value); }
    Struct &operator*() { return *(Struct *)bytes_; }

private:
    alignas(Struct) char bytes_[sizeof(Struct)] = {};
};

#if CUDART_VERSION >= 11080
template <class... Parameters, class... Arguments>
void launchWith(bool isCooperative, dim3 cluster, dim3 grid, dim3 block, size_t shared, cudaStream_t stream,
                void (*kernel)(Parameters...), Arguments... arguments) {
    cudaLaunchAttribute attribute{};
    attribute.id = isCooperative ? cudaLaunchAttributeCooperative : cudaLaunchAttributeClusterDimension;
    if (isCooperative)
        attribute.val.cooperative = 1;
    else
        attribute.val.clusterDim = {cluster.x, cluster.y, cluster.z};
    const cudaLaunchConfig_t config{grid, block, shared, stream, &attribute, 1};
    cudaLaunchKernelEx(&config, kernel, arguments...);
}
#endif

// Leaves garbage in shared memory. Then it keeps its multiprocessor while `*hold` is set, for a second or two at most.
__global__ void occupy(unsigned seed, unsigned words, volatile int *started, volatile int *hold) {
    extern __shared__ unsigned cudalintGarbage[];
    for (unsigned i = threadIdx.x; i < words; i += blockDim.x)
        ((volatile unsigned *)cudalintGarbage)[i] = 0x40000000 + (seed * 7919 + i) * 2654435761U % 0x1000000;
    started[blockIdx.x] = 1;
    for (const long long start = clock64(); *hold && clock64() - start < 3000000000LL;) {}
}

// Ways to launch the kernel so that a fault shows.
class Trial {
public:
    Trial(const void *kernel, size_t shared, std::function<void(size_t, cudaStream_t)> launch)
        : shared_(shared), launch_(launch) {
        int device = 0;
        cudaFuncAttributes attributes;
        require(cudaGetDevice(&device));
        require(cudaDeviceGetAttribute(&processors_, cudaDevAttrMultiProcessorCount, device));
        require(cudaDeviceGetAttribute(&mostShared_, cudaDevAttrMaxSharedMemoryPerBlockOptin, device));
        require(cudaFuncGetAttributes(&attributes, kernel));
        room_ = mostShared_ - (int)attributes.sharedSizeBytes;
        require(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, room_));
        require(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking));
    }

    // For the sanitizer to watch.
    int once() {
        start();
        return ended(cudaDeviceSynchronize());
    }

    int awaitEnd() {
        start();
        const auto since = std::chrono::steady_clock::now();
        while (cudaStreamQuery(stream_) == cudaErrorNotReady)
            if (hasPassed(std::chrono::seconds(20), since))
                std::_Exit(conclude(Shown, "the kernel has not ended after 20 seconds"));
        return ended(cudaDeviceSynchronize());
    }

    // Every other run has one block at a time, and each finds other garbage in shared memory.
    int compareRuns(const std::vector<Buffer *> &results) {
        const auto since = std::chrono::steady_clock::now();
        std::vector<std::vector<char>> first;
        int run = 0;
        for (; run < 2 || (run < 200 && !hasPassed(std::chrono::seconds(10), since)); ++run) {
            if (const cudaError_t error = runDisturbed(run, run % 2 == 1)) return ended(error);
            for (size_t i = 0; i < results.size(); ++i) {
                if (run == 0) first.push_back(results[i]->contents());
                if (results[i]->contents() == first[i]) continue;
                char text[400];
                std::snprintf(text, sizeof text, "runs 1 and %d, on the same input, leave different values in '%s'",
                              run + 1, results[i]->name);
                return conclude(Shown, text);
            }
        }
        char text[100];
        std::snprintf(text, sizeof text, "%d runs gave the same result, which does not rule the fault out", run);
        return conclude(NotShown, text);
    }

    // A kernel may happen to store what is there already, but not for two different fillings.
    int findUnwritten(Buffer &output, size_t element) {
        size_t unwritten = output.size();
        for (const unsigned char filling : {0x3b, 0x45}) {
            output.fill(filling);
            start();
            if (const cudaError_t error = cudaDeviceSynchronize()) return ended(error);
            const std::vector<char> bytes = output.contents();
            size_t same = 0;
            while (same < unwritten && bytes[bytes.size() - 1 - same] == (char)filling) ++same;
            unwritten = same;
        }
        char text[400];
        std::snprintf(text, sizeof text, "the last %zu of the %zu elements of '%s' are not written",
                      unwritten / element, output.size() / element, output.name);
        // A kernel that writes nothing at all may be held back by the data.
        return conclude(unwritten >= element && unwritten < output.size() ? Shown : NotShown, text);
    }

private:
    void start() {
        Buffer::resetAll();
        launch_(shared_, stream_);
        require(cudaGetLastError());
    }

    static int ended(cudaError_t error) {
        std::printf("the kernel has ended: %s\n", cudaGetErrorString(error));
        return error == cudaSuccess ? NotShown : Shown;
    }

    // For one block at a time, all multiprocessors but one are kept busy, and each block takes all shared memory.
    cudaError_t runDisturbed(unsigned seed, bool isSerial) {
        if (!flags_) {
            require(cudaMallocHost((void **)&flags_, (processors_ + 1) * sizeof(int)));
            require(cudaStreamCreateWithFlags(&beside_, cudaStreamNonBlocking));
            require(cudaFuncSetAttribute(occupy, cudaFuncAttributeMaxDynamicSharedMemorySize, mostShared_));
        }
        Buffer::resetAll();
        volatile int *hold = flags_ + processors_;
        *hold = 0;
        occupy<<<processors_, 256, mostShared_, beside_>>>(seed, mostShared_ / 4, flags_, hold);
        require(cudaDeviceSynchronize());
        if (isSerial && processors_ > 1) {
            for (int i = 0; i <= processors_; ++i) flags_[i] = i == processors_;
            occupy<<<processors_ - 1, 1, mostShared_, beside_>>>(seed, 0, flags_, hold);
            for (int i = 0; i < processors_ - 1; ++i)
                while (!flags_[i] && cudaStreamQuery(beside_) == cudaErrorNotReady) {}
            cudaGetLastError();
        }
        launch_(isSerial ? room_ : shared_, stream_);
        // A cooperative grid cannot take turns.
        if (isSerial && cudaGetLastError() != cudaSuccess) {
            *hold = 0;
            launch_(shared_, stream_);
        }
        require(cudaGetLastError());
        const cudaError_t error = cudaStreamSynchronize(stream_);
        *hold = 0;
        return error ? error : cudaDeviceSynchronize();
    }

    size_t shared_;
    std::function<void(size_t, cudaStream_t)> launch_;
    int processors_ = 0;
    int mostShared_ = 0;
    int room_ = 0;
    cudaStream_t stream_ = nullptr;
    cudaStream_t beside_ = nullptr;
    volatile int *flags_ = nullptr;
};

} // namespace cudalint
