// OpenCV's GpuMat and Stream, and as much of its core as they need.
#pragma once

#define OPENCV_CORE_CUDA_HPP

#include <algorithm>
#include <cmath>
#include <limits.h>
#include <opencv2/core/cuda_types.hpp>
#include <stdint.h>
#include <string>
#include <vector>

#define CV_VERSION_MAJOR 4
#define CV_MAJOR_VERSION 4
#define CV_EXPORTS
#define CV_PI 3.14159265358979323846
#define CV_UNUSED(name) (void)name

// A type holds the depth in its low three bits, and above them one less than the number of channels.
#define CV_MAT_DEPTH(type) ((type) & 7)
#define CV_MAT_CN(type) (((type) >> 3 & 511) + 1)
#define CV_MAT_TYPE(flags) ((flags) & 4095)
#define CV_MAKETYPE(depth, channels) (8 * ((channels) - 1) + CV_MAT_DEPTH(depth))
#define CV_MAKE_TYPE CV_MAKETYPE
#define CV_8U 0
#define CV_8UC(channels) CV_MAKETYPE(CV_8U, channels)
#define CV_8UC1 0
#define CV_8UC2 8
#define CV_8UC3 16
#define CV_8UC4 24
#define CV_8S 1
#define CV_8SC(channels) CV_MAKETYPE(CV_8S, channels)
#define CV_8SC1 1
#define CV_8SC2 9
#define CV_8SC3 17
#define CV_8SC4 25
#define CV_16U 2
#define CV_16UC(channels) CV_MAKETYPE(CV_16U, channels)
#define CV_16UC1 2
#define CV_16UC2 10
#define CV_16UC3 18
#define CV_16UC4 26
#define CV_16S 3
#define CV_16SC(channels) CV_MAKETYPE(CV_16S, channels)
#define CV_16SC1 3
#define CV_16SC2 11
#define CV_16SC3 19
#define CV_16SC4 27
#define CV_32S 4
#define CV_32SC(channels) CV_MAKETYPE(CV_32S, channels)
#define CV_32SC1 4
#define CV_32SC2 12
#define CV_32SC3 20
#define CV_32SC4 28
#define CV_32F 5
#define CV_32FC(channels) CV_MAKETYPE(CV_32F, channels)
#define CV_32FC1 5
#define CV_32FC2 13
#define CV_32FC3 21
#define CV_32FC4 29
#define CV_64F 6
#define CV_64FC(channels) CV_MAKETYPE(CV_64F, channels)
#define CV_64FC1 6
#define CV_64FC2 14
#define CV_64FC3 22
#define CV_64FC4 30
#define CV_16F 7
#define CV_16FC(channels) CV_MAKETYPE(CV_16F, channels)
#define CV_16FC1 7
#define CV_16FC2 15
#define CV_16FC3 23
#define CV_16FC4 31

#define CV_Func __func__
#define CV_Error(code, message) cv::error(code, message, CV_Func, __FILE__, __LINE__)
#define CV_Assert(condition)                                                                                           \
    do {                                                                                                               \
        if (!(condition)) CV_Error(cv::Error::StsAssert, #condition);                                                  \
    } while (0)
#define CV_DbgAssert(condition)

namespace cv {

typedef std::string String;

namespace Error {
enum Code {
    StsOk = 0,
    StsError = -2,
    StsInternal = -3,
    StsNoMem = -4,
    StsBadArg = -5,
    StsNullPtr = -27,
    StsBadSize = -201,
    StsBadFlag = -206,
    StsUnmatchedSizes = -209,
    StsUnsupportedFormat = -210,
    StsOutOfRange = -211,
    StsNotImplemented = -213,
    StsAssert = -215,
    GpuNotSupported = -216,
    GpuApiCallError = -217
};
} // namespace Error
[[noreturn]] void error(int code, const String &err, const char *func, const char *file, int line);

template <class T> struct Rect_ {
    T x, y, width, height;
    Rect_() : x(), y(), width(), height() {}
    Rect_(T x, T y, T width, T height) : x(x), y(y), width(width), height(height) {}
    Rect_(const Point_<T> &corner, const Size_<T> &size) : Rect_(corner.x, corner.y, size.width, size.height) {}
    Rect_(const Point_<T> &corner, const Point_<T> &opposite);
    Point_<T> tl() const { return {x, y}; }
    Point_<T> br() const { return {x + width, y + height}; }
    Size_<T> size() const { return {width, height}; }
    T area() const { return width * height; }
    bool empty() const { return size().empty(); }
};
typedef Rect_<int> Rect, Rect2i;
typedef Rect_<float> Rect2f;

template <class T> struct Scalar_ {
    T val[4];
    Scalar_(T v0 = 0, T v1 = 0, T v2 = 0, T v3 = 0) : val{v0, v1, v2, v3} {}
    static Scalar_ all(T v) { return {v, v, v, v}; }
    T &operator[](int i) { return val[i]; }
    const T &operator[](int i) const { return val[i]; }
};
typedef Scalar_<double> Scalar;

struct Range {
    int start, end;
    Range() : start(), end() {}
    Range(int start, int end) : start(start), end(end) {}
    static Range all() { return {INT_MIN, INT_MAX}; }
    int size() const { return end - start; }
};

class Mat;
namespace cuda {
class GpuMat;
class Stream;
} // namespace cuda

// What every kind of array answers.
#define CUDALINT_QUERIES                                                                                               \
    int type() const, depth() const, channels() const;                                                                 \
    bool empty() const, isContinuous() const

class _InputArray {
public:
    _InputArray();
    _InputArray(const Mat &m);
    _InputArray(const cuda::GpuMat &m);
    template <class T> _InputArray(const std::vector<T> &vec);
    Mat getMat(int idx = -1) const;
    cuda::GpuMat getGpuMat() const;
    bool isMat() const, isGpuMat() const;
    int rows(int i = -1) const, cols(int i = -1) const;
    Size size(int i = -1) const;
    CUDALINT_QUERIES;

protected:
    int flags;
    void *obj;
    Size sz;
};

class _OutputArray : public _InputArray {
public:
    _OutputArray();
    _OutputArray(Mat &m);
    _OutputArray(const Mat &m);
    _OutputArray(cuda::GpuMat &m);
    _OutputArray(const cuda::GpuMat &m);
    template <class T> _OutputArray(std::vector<T> &vec);
    void create(int rows, int cols, int type) const, create(Size size, int type) const, release() const;
    Mat &getMatRef(int i = -1) const;
    cuda::GpuMat &getGpuMatRef() const;
    bool needed() const;
};

class _InputOutputArray : public _OutputArray {
public:
    using _OutputArray::_OutputArray;
};

typedef const _InputArray &InputArray;
typedef const _OutputArray &OutputArray;
typedef const _InputOutputArray &InputOutputArray;
InputOutputArray noArray();

// What a matrix on the host and one on the device have in common.
#define CUDALINT_MATRIX(M)                                                                                             \
    M(const M &m);                                                                                                     \
    M(const M &m, Rect roi);                                                                                           \
    M(const M &m, Range rowRange, Range colRange);                                                                     \
    M(int rows, int cols, int type, void *data, size_t step = Mat::AUTO_STEP);                                         \
    M(Size size, int type, void *data, size_t step = Mat::AUTO_STEP);                                                  \
    ~M();                                                                                                              \
    M &operator=(const M &m);                                                                                          \
    void create(int rows, int cols, int type), create(Size size, int type), release();                                 \
    void copyTo(OutputArray dst) const, copyTo(OutputArray dst, InputArray mask) const;                                \
    M clone() const, reshape(int cn, int rows = 0) const, row(int y) const, col(int x) const;                          \
    M rowRange(int startrow, int endrow) const, rowRange(Range r) const;                                               \
    M colRange(int startcol, int endcol) const, colRange(Range r) const;                                               \
    M operator()(Rect roi) const, operator()(Range rowRange, Range colRange) const;                                    \
    M &setTo(Scalar s), &setTo(Scalar s, InputArray mask);                                                             \
    uchar *ptr(int y = 0);                                                                                             \
    const uchar *ptr(int y = 0) const;                                                                                 \
    template <class T> T *ptr(int y = 0);                                                                              \
    template <class T> const T *ptr(int y = 0) const;                                                                  \
    size_t elemSize() const, elemSize1() const, step1() const;                                                         \
    CUDALINT_QUERIES

struct MatSize {
    int *p;
    Size operator()() const;
    int operator[](int i) const;
    bool operator==(const MatSize &other) const, operator!=(const MatSize &other) const;
};

struct MatStep {
    size_t *p, buf[2];
    operator size_t() const;
    size_t operator[](int i) const;
};

class Mat {
public:
    enum { AUTO_STEP };

    Mat();
    Mat(int rows, int cols, int type);
    Mat(Size size, int type);
    Mat(int rows, int cols, int type, const Scalar &s);
    Mat(Size size, int type, const Scalar &s);
    explicit Mat(const cuda::GpuMat &m);
    CUDALINT_MATRIX(Mat);
    Mat &operator=(const Scalar &s);
    static Mat zeros(int rows, int cols, int type), zeros(Size size, int type), ones(int rows, int cols, int type),
        ones(Size size, int type);
    void convertTo(OutputArray m, int rtype, double alpha = 1, double beta = 0) const;
    template <class T> T &at(int i);
    template <class T> const T &at(int i) const;
    template <class T> T &at(int row, int col);
    template <class T> const T &at(int row, int col) const;
    size_t total() const;

    int flags, dims, rows, cols;
    uchar *data;
    const uchar *datastart, *dataend, *datalimit;
    MatSize size;
    MatStep step;
};

namespace cuda {

class GpuMat {
public:
    class Allocator {
    public:
        virtual ~Allocator();
        virtual bool allocate(GpuMat *mat, int rows, int cols, size_t elemSize) = 0;
        virtual void free(GpuMat *mat) = 0;
    };
    static Allocator *defaultAllocator();
    static void setDefaultAllocator(Allocator *allocator);

    explicit GpuMat(Allocator *allocator = defaultAllocator());
    explicit GpuMat(InputArray arr, Allocator *allocator = defaultAllocator());
    GpuMat(int rows, int cols, int type, Allocator *allocator = defaultAllocator());
    GpuMat(Size size, int type, Allocator *allocator = defaultAllocator());
    GpuMat(int rows, int cols, int type, Scalar s, Allocator *allocator = defaultAllocator());
    GpuMat(Size size, int type, Scalar s, Allocator *allocator = defaultAllocator());
    CUDALINT_MATRIX(GpuMat);
    void upload(InputArray arr), upload(InputArray arr, Stream &stream);
    void download(OutputArray dst) const, download(OutputArray dst, Stream &stream) const;
    void copyTo(OutputArray dst, Stream &stream) const, copyTo(OutputArray dst, InputArray mask, Stream &stream) const;
    GpuMat &setTo(Scalar s, Stream &stream), &setTo(Scalar s, InputArray mask, Stream &stream);
    void convertTo(OutputArray dst, int rtype) const, convertTo(OutputArray dst, int rtype, Stream &stream) const,
        convertTo(OutputArray dst, int rtype, double alpha, double beta = 0) const,
        convertTo(OutputArray dst, int rtype, double alpha, Stream &stream) const,
        convertTo(OutputArray dst, int rtype, double alpha, double beta, Stream &stream) const;
    void swap(GpuMat &mat), locateROI(Size &wholeSize, Point &ofs) const;
    GpuMat &adjustROI(int dtop, int dbottom, int dleft, int dright);
    template <class T> operator PtrStep<T>() const;
    template <class T> operator PtrStepSz<T>() const;
    void *cudaPtr() const;
    Size size() const;

    int flags, rows, cols;
    size_t step; // In bytes.
    uchar *data;
    int *refcount;
    uchar *datastart;
    const uchar *dataend;
    Allocator *allocator;
};

class Stream {
public:
    typedef void (*StreamCallback)(int status, void *userData);

    Stream();
    Stream(size_t cudaFlags);
    Stream(const Stream &other);
    ~Stream();
    Stream &operator=(const Stream &other);
    static Stream &Null();
    bool queryIfComplete() const;
    void waitForCompletion(), enqueueHostCallback(StreamCallback callback, void *userData);
    void *cudaPtr() const;
    operator bool() const;

private:
    void *impl;
};

void createContinuous(int rows, int cols, int type, OutputArray arr),
    createContinuous(Size size, int type, OutputArray arr),
    ensureSizeIsEnough(int rows, int cols, int type, OutputArray arr),
    ensureSizeIsEnough(Size size, int type, OutputArray arr);
GpuMat createContinuous(int rows, int cols, int type), createContinuous(Size size, int type);
int getCudaEnabledDeviceCount(), getDevice();
void setDevice(int device), resetDevice(), printCudaDeviceInfo(int device), printShortCudaDeviceInfo(int device);

} // namespace cuda
} // namespace cv

#undef CUDALINT_MATRIX
#undef CUDALINT_QUERIES
