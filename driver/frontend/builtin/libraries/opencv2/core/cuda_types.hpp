// The views of an image that OpenCV passes to kernels. The accessors have no bodies: the analysis knows them by name.
#pragma once

#define OPENCV_CORE_CUDA_TYPES_HPP

#include <stddef.h>

#ifdef __CUDACC__
#define CUDALINT_ANYWHERE __host__ __device__
#else
#define CUDALINT_ANYWHERE
#endif

typedef unsigned char uchar;
typedef signed char schar;
typedef unsigned short ushort;

namespace cv {

template <class T> struct Point_ {
    T x, y;
    CUDALINT_ANYWHERE Point_() : x(), y() {}
    CUDALINT_ANYWHERE Point_(T x, T y) : x(x), y(y) {}
    template <class U> operator Point_<U>() const { return Point_<U>(U(x), U(y)); }
};
typedef Point_<int> Point, Point2i;
typedef Point_<float> Point2f;
typedef Point_<double> Point2d;

template <class T> struct Size_ {
    T width, height;
    CUDALINT_ANYWHERE Size_() : width(), height() {}
    CUDALINT_ANYWHERE Size_(T width, T height) : width(width), height(height) {}
    T area() const { return width * height; }
    bool empty() const { return !(width > 0 && height > 0); }
    bool operator==(const Size_ &other) const { return width == other.width && height == other.height; }
    bool operator!=(const Size_ &other) const { return !(*this == other); }
};
typedef Size_<int> Size, Size2i;
typedef Size_<float> Size2f;

namespace cuda {

template <class T> struct DevPtr {
    typedef T elem_type;
    typedef int index_type;
    enum { elem_size = sizeof(T) };

    T *data;

    CUDALINT_ANYWHERE DevPtr(T *data = 0) : data(data) {}
    CUDALINT_ANYWHERE size_t elemSize() const;
    CUDALINT_ANYWHERE operator T *();
    CUDALINT_ANYWHERE operator const T *() const;
};

template <class T> struct PtrSz : DevPtr<T> {
    size_t size;

    CUDALINT_ANYWHERE PtrSz() : size() {}
    CUDALINT_ANYWHERE PtrSz(T *data, size_t size) : DevPtr<T>(data), size(size) {}
};

template <class T> struct PtrStep : DevPtr<T> {
    size_t step; // In bytes.

    CUDALINT_ANYWHERE PtrStep() : step() {}
    CUDALINT_ANYWHERE PtrStep(T *data, size_t step) : DevPtr<T>(data), step(step) {}
    CUDALINT_ANYWHERE T *ptr(int y = 0);
    CUDALINT_ANYWHERE const T *ptr(int y = 0) const;
    CUDALINT_ANYWHERE T &operator()(int y, int x);
    CUDALINT_ANYWHERE const T &operator()(int y, int x) const;
};

template <class T> struct PtrStepSz : PtrStep<T> {
    int cols, rows;

    CUDALINT_ANYWHERE PtrStepSz() : cols(), rows() {}
    CUDALINT_ANYWHERE PtrStepSz(int rows, int cols, T *data, size_t step)
        : PtrStep<T>(data, step), cols(cols), rows(rows) {}
    template <class U> explicit PtrStepSz(const PtrStepSz<U> &other);
    CUDALINT_ANYWHERE Size size() const;
    using PtrStep<T>::operator();
    CUDALINT_ANYWHERE T &operator()(const Point &pos);
    CUDALINT_ANYWHERE const T &operator()(const Point &pos) const;
};

typedef PtrStep<uchar> PtrStepb;
typedef PtrStep<ushort> PtrStepus;
typedef PtrStep<int> PtrStepi;
typedef PtrStep<float> PtrStepf;
typedef PtrStepSz<uchar> PtrStepSzb;
typedef PtrStepSz<ushort> PtrStepSzus;
typedef PtrStepSz<int> PtrStepSzi;
typedef PtrStepSz<float> PtrStepSzf;

} // namespace cuda
} // namespace cv

#undef CUDALINT_ANYWHERE
