// Typed views of a tensor, indexed one dimension at a time.
#pragma once

#include "containers.h"

namespace at {

template <class T> struct DefaultPtrTraits {
    using PtrType = T *;
};
template <class T> struct RestrictPtrTraits {
    using PtrType = T *__restrict__;
};

template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class index_t = int64_t>
class TensorAccessor {
    T *__data;
    const index_t *__sizes, *__strides;
    using Part = std::conditional_t<N == 1, T &, TensorAccessor<T, N - 1, PtrTraits, index_t>>;

public:
    using PtrType = typename PtrTraits<T>::PtrType;
    C10_HOST_DEVICE TensorAccessor(T *data, const index_t *sizes, const index_t *strides);
    C10_HOST_DEVICE Part operator[](index_t position) const;
    C10_HOST_DEVICE index_t size(index_t dim) const, stride(index_t dim) const;
    C10_HOST_DEVICE T *data() const;
    IntArrayRef sizes() const, strides() const;
};

// It holds its sizes and strides, so a kernel can take it.
template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class index_t = int64_t>
class GenericPackedTensorAccessor {
    T *__data;
    index_t __sizes[N], __strides[N];
    using Part = std::conditional_t<N == 1, T &, TensorAccessor<T, N - 1, PtrTraits, index_t>>;

public:
    using PtrType = typename PtrTraits<T>::PtrType;
    template <class Index> GenericPackedTensorAccessor(T *data, const Index *sizes, const Index *strides);
    GenericPackedTensorAccessor(T *data, const index_t *sizes, const index_t *strides);
    C10_HOST_DEVICE Part operator[](index_t position) const;
    C10_HOST_DEVICE index_t size(index_t dim) const, stride(index_t dim) const;
    C10_HOST_DEVICE T *data() const;
    GenericPackedTensorAccessor transpose(index_t dim0, index_t dim1) const;
};

template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class index_t = int64_t>
using PackedTensorAccessor = GenericPackedTensorAccessor<T, N, PtrTraits, index_t>;
template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits>
using PackedTensorAccessor32 = GenericPackedTensorAccessor<T, N, PtrTraits, int32_t>;
template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits>
using PackedTensorAccessor64 = GenericPackedTensorAccessor<T, N, PtrTraits, int64_t>;

} // namespace at
