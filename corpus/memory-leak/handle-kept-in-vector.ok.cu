// A texture object is a number, which the vector takes by reference and keeps.
#include <vector>

void addView(std::vector<cudaTextureObject_t> &views, const cudaResourceDesc &source, const cudaTextureDesc &sampling) {
    cudaTextureObject_t view;
    cudaCreateTextureObject(&view, &source, &sampling, nullptr);
    views.push_back(view);
}
