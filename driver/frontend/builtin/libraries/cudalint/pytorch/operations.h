// The operations that are both methods of a tensor and free functions, less the tensor itself.
//
// This is read once for each form. The reader defines CUDALINT_QUERY(Result, name, parameters...), and
// CUDALINT_COMPUTE(name, parameters...) for those that may also work in place or write to a given tensor.

#define CUDALINT_BINARY(name)                                                                                          \
    CUDALINT_COMPUTE(name, const Tensor &other);                                                                       \
    CUDALINT_COMPUTE(name, const Scalar &other)
#define CUDALINT_REDUCTION(name)                                                                                       \
    CUDALINT_QUERY(Tensor, name, optional<ScalarType> dtype = nullopt);                                                \
    CUDALINT_COMPUTE(name, OptionalIntArrayRef dim, bool keepdim = false, optional<ScalarType> dtype = nullopt)

CUDALINT_COMPUTE(abs);
CUDALINT_COMPUTE(acos);
CUDALINT_COMPUTE(asin);
CUDALINT_COMPUTE(atan);
CUDALINT_QUERY(Tensor, bernoulli);
CUDALINT_COMPUTE(ceil);
CUDALINT_COMPUTE(cos);
CUDALINT_COMPUTE(cosh);
CUDALINT_COMPUTE(erf);
CUDALINT_COMPUTE(erfc);
CUDALINT_COMPUTE(erfinv);
CUDALINT_COMPUTE(exp);
CUDALINT_COMPUTE(exp2);
CUDALINT_COMPUTE(expm1);
CUDALINT_COMPUTE(floor);
CUDALINT_COMPUTE(frac);
CUDALINT_COMPUTE(lgamma);
CUDALINT_COMPUTE(log);
CUDALINT_COMPUTE(log10);
CUDALINT_COMPUTE(log1p);
CUDALINT_COMPUTE(log2);
CUDALINT_COMPUTE(neg);
CUDALINT_COMPUTE(reciprocal);
CUDALINT_COMPUTE(relu);
CUDALINT_COMPUTE(round);
CUDALINT_COMPUTE(rsqrt);
CUDALINT_COMPUTE(sigmoid);
CUDALINT_COMPUTE(sign);
CUDALINT_COMPUTE(sin);
CUDALINT_COMPUTE(sinh);
CUDALINT_COMPUTE(sqrt);
CUDALINT_COMPUTE(square);
CUDALINT_COMPUTE(tan);
CUDALINT_COMPUTE(tanh);
CUDALINT_COMPUTE(trunc);
CUDALINT_COMPUTE(logical_not);
CUDALINT_COMPUTE(bitwise_not);

CUDALINT_BINARY(mul);
CUDALINT_BINARY(div);
CUDALINT_BINARY(true_divide);
CUDALINT_BINARY(floor_divide);
CUDALINT_BINARY(fmod);
CUDALINT_BINARY(remainder);
CUDALINT_BINARY(pow);
CUDALINT_BINARY(eq);
CUDALINT_BINARY(ne);
CUDALINT_BINARY(lt);
CUDALINT_BINARY(le);
CUDALINT_BINARY(gt);
CUDALINT_BINARY(ge);
CUDALINT_BINARY(bitwise_and);
CUDALINT_BINARY(bitwise_or);
CUDALINT_BINARY(bitwise_xor);
CUDALINT_BINARY(bitwise_left_shift);
CUDALINT_BINARY(bitwise_right_shift);
CUDALINT_BINARY(clamp_min);
CUDALINT_BINARY(clamp_max);
CUDALINT_COMPUTE(atan2, const Tensor &other);
CUDALINT_COMPUTE(maximum, const Tensor &other);
CUDALINT_COMPUTE(minimum, const Tensor &other);
CUDALINT_COMPUTE(max, const Tensor &other);
CUDALINT_COMPUTE(min, const Tensor &other);
CUDALINT_COMPUTE(logical_and, const Tensor &other);
CUDALINT_COMPUTE(logical_or, const Tensor &other);
CUDALINT_COMPUTE(logical_xor, const Tensor &other);
CUDALINT_COMPUTE(matmul, const Tensor &other);
CUDALINT_COMPUTE(mm, const Tensor &other);
CUDALINT_COMPUTE(bmm, const Tensor &other);
CUDALINT_COMPUTE(mv, const Tensor &other);
CUDALINT_COMPUTE(dot, const Tensor &other);
CUDALINT_COMPUTE(outer, const Tensor &other);
CUDALINT_COMPUTE(add, const Tensor &other, const Scalar &alpha = 1);
CUDALINT_COMPUTE(add, const Scalar &other, const Scalar &alpha = 1);
CUDALINT_COMPUTE(sub, const Tensor &other, const Scalar &alpha = 1);
CUDALINT_COMPUTE(sub, const Scalar &other, const Scalar &alpha = 1);
CUDALINT_COMPUTE(addmm, const Tensor &left, const Tensor &right, const Scalar &beta = 1, const Scalar &alpha = 1);
CUDALINT_COMPUTE(addmv, const Tensor &left, const Tensor &right, const Scalar &beta = 1, const Scalar &alpha = 1);
CUDALINT_COMPUTE(addbmm, const Tensor &left, const Tensor &right, const Scalar &beta = 1, const Scalar &alpha = 1);
CUDALINT_COMPUTE(baddbmm, const Tensor &left, const Tensor &right, const Scalar &beta = 1, const Scalar &alpha = 1);
CUDALINT_COMPUTE(addcmul, const Tensor &left, const Tensor &right, const Scalar &value = 1);
CUDALINT_COMPUTE(addcdiv, const Tensor &left, const Tensor &right, const Scalar &value = 1);
CUDALINT_COMPUTE(div, const Tensor &other, optional<string_view> rounding);
CUDALINT_COMPUTE(div, const Scalar &other, optional<string_view> rounding);
CUDALINT_COMPUTE(lerp, const Tensor &end, const Scalar &weight);
CUDALINT_COMPUTE(cross, const Tensor &other, optional<int64_t> dim = nullopt);
CUDALINT_COMPUTE(clamp, const optional<Scalar> &min, const optional<Scalar> &max = nullopt);
CUDALINT_COMPUTE(clamp, const optional<Tensor> &min, const optional<Tensor> &max = nullopt);
CUDALINT_COMPUTE(nan_to_num, optional<double> nan = nullopt, optional<double> high = nullopt,
                 optional<double> low = nullopt);
CUDALINT_COMPUTE(tril, int64_t diagonal = 0);
CUDALINT_COMPUTE(triu, int64_t diagonal = 0);
CUDALINT_QUERY(Tensor, isnan);
CUDALINT_QUERY(Tensor, isinf);
CUDALINT_QUERY(Tensor, isfinite);
CUDALINT_QUERY(Tensor, inverse);
CUDALINT_QUERY(Tensor, conj);

CUDALINT_REDUCTION(sum);
CUDALINT_REDUCTION(mean);
CUDALINT_REDUCTION(prod);
CUDALINT_QUERY(Tensor, max);
CUDALINT_QUERY(Tensor, min);
CUDALINT_QUERY(Tensor, all);
CUDALINT_QUERY(Tensor, any);
CUDALINT_QUERY(Tensor, median);
CUDALINT_QUERY(TensorPair, max, int64_t dim, bool keepdim = false);
CUDALINT_QUERY(TensorPair, min, int64_t dim, bool keepdim = false);
CUDALINT_COMPUTE(all, int64_t dim, bool keepdim = false);
CUDALINT_COMPUTE(any, int64_t dim, bool keepdim = false);
CUDALINT_COMPUTE(amax, IntArrayRef dim = {}, bool keepdim = false);
CUDALINT_COMPUTE(amin, IntArrayRef dim = {}, bool keepdim = false);
CUDALINT_COMPUTE(argmax, optional<int64_t> dim = nullopt, bool keepdim = false);
CUDALINT_COMPUTE(argmin, optional<int64_t> dim = nullopt, bool keepdim = false);
CUDALINT_COMPUTE(logsumexp, IntArrayRef dim, bool keepdim = false);
CUDALINT_QUERY(Tensor, norm, const Scalar &p = 2);
CUDALINT_COMPUTE(norm, const optional<Scalar> &p, IntArrayRef dim, bool keepdim = false);
CUDALINT_QUERY(Tensor, var, bool unbiased = true);
CUDALINT_COMPUTE(var, OptionalIntArrayRef dim, bool unbiased, bool keepdim = false);
CUDALINT_QUERY(Tensor, count_nonzero, optional<int64_t> dim = nullopt);
CUDALINT_COMPUTE(cumsum, int64_t dim, optional<ScalarType> dtype = nullopt);
CUDALINT_COMPUTE(cumprod, int64_t dim, optional<ScalarType> dtype = nullopt);
CUDALINT_COMPUTE(softmax, int64_t dim, optional<ScalarType> dtype = nullopt);
CUDALINT_COMPUTE(log_softmax, int64_t dim, optional<ScalarType> dtype = nullopt);
CUDALINT_QUERY(bool, equal, const Tensor &other);
CUDALINT_QUERY(bool, allclose, const Tensor &other, double rtol = 1e-5, double atol = 1e-8, bool equal_nan = false);

CUDALINT_QUERY(TensorPair, sort, int64_t dim = -1, bool descending = false);
CUDALINT_QUERY(TensorPair, sort, optional<bool> stable, int64_t dim, bool descending);
CUDALINT_QUERY(Tensor, argsort, int64_t dim = -1, bool descending = false);
CUDALINT_QUERY(Tensor, argsort, bool stable, int64_t dim, bool descending);
CUDALINT_QUERY(TensorPair, topk, int64_t k, int64_t dim = -1, bool largest = true, bool sorted = true);
CUDALINT_QUERY(Tensor, bincount, const optional<Tensor> &weights = {}, int64_t minlength = 0);
CUDALINT_COMPUTE(nonzero);
CUDALINT_COMPUTE(take, const Tensor &index);
CUDALINT_COMPUTE(gather, int64_t dim, const Tensor &index, bool sparse_grad = false);
CUDALINT_COMPUTE(scatter, int64_t dim, const Tensor &index, const Tensor &source);
CUDALINT_COMPUTE(scatter, int64_t dim, const Tensor &index, const Scalar &value);
CUDALINT_COMPUTE(scatter_add, int64_t dim, const Tensor &index, const Tensor &source);
CUDALINT_COMPUTE(index_select, int64_t dim, const Tensor &index);
CUDALINT_COMPUTE(index_add, int64_t dim, const Tensor &index, const Tensor &source, const Scalar &alpha = 1);
CUDALINT_COMPUTE(index_copy, int64_t dim, const Tensor &index, const Tensor &source);
CUDALINT_COMPUTE(index_fill, int64_t dim, const Tensor &index, const Scalar &value);
CUDALINT_COMPUTE(masked_select, const Tensor &mask);
CUDALINT_COMPUTE(masked_fill, const Tensor &mask, const Scalar &value);
CUDALINT_COMPUTE(masked_fill, const Tensor &mask, const Tensor &value);
CUDALINT_COMPUTE(masked_scatter, const Tensor &mask, const Tensor &source);

CUDALINT_QUERY(Tensor, clone, optional<MemoryFormat> format = nullopt);
CUDALINT_COMPUTE(detach);
CUDALINT_COMPUTE(t);
CUDALINT_COMPUTE(transpose, int64_t dim0, int64_t dim1);
CUDALINT_COMPUTE(squeeze);
CUDALINT_COMPUTE(squeeze, int64_t dim);
CUDALINT_COMPUTE(unsqueeze, int64_t dim);
CUDALINT_COMPUTE(as_strided, IntArrayRef size, IntArrayRef stride, optional<int64_t> offset = nullopt);
CUDALINT_QUERY(Tensor, reshape, IntArrayRef shape);
CUDALINT_QUERY(Tensor, permute, IntArrayRef dims);
CUDALINT_QUERY(Tensor, movedim, int64_t source, int64_t destination);
CUDALINT_QUERY(Tensor, flatten, int64_t first = 0, int64_t last = -1);
CUDALINT_QUERY(Tensor, unflatten, int64_t dim, IntArrayRef sizes);
CUDALINT_QUERY(Tensor, broadcast_to, IntArrayRef size);
CUDALINT_QUERY(Tensor, select, int64_t dim, int64_t index);
CUDALINT_QUERY(Tensor, narrow, int64_t dim, int64_t start, int64_t length);
CUDALINT_QUERY(Tensor, slice, int64_t dim = 0, optional<int64_t> start = nullopt, optional<int64_t> end = nullopt,
               int64_t step = 1);
CUDALINT_QUERY(Tensor, diag, int64_t diagonal = 0);
CUDALINT_QUERY(Tensor, diagonal, int64_t offset = 0, int64_t dim0 = 0, int64_t dim1 = 1);
CUDALINT_QUERY(Tensor, flip, IntArrayRef dims);
CUDALINT_QUERY(Tensor, roll, IntArrayRef shifts, IntArrayRef dims = {});
CUDALINT_QUERY(Tensor, tile, IntArrayRef dims);
CUDALINT_QUERY(Tensor, repeat_interleave, int64_t repeats, optional<int64_t> dim = nullopt);
CUDALINT_QUERY(Tensor, repeat_interleave, const Tensor &repeats, optional<int64_t> dim = nullopt);
CUDALINT_QUERY(std::vector<Tensor>, chunk, int64_t chunks, int64_t dim = 0);
CUDALINT_QUERY(std::vector<Tensor>, split, int64_t size, int64_t dim = 0);
CUDALINT_QUERY(std::vector<Tensor>, split, IntArrayRef sizes, int64_t dim = 0);
CUDALINT_QUERY(std::vector<Tensor>, split_with_sizes, IntArrayRef sizes, int64_t dim = 0);
CUDALINT_QUERY(std::vector<Tensor>, unbind, int64_t dim = 0);

#undef CUDALINT_BINARY
#undef CUDALINT_REDUCTION
#undef CUDALINT_COMPUTE
#undef CUDALINT_QUERY
