#pragma once

#include "analysis/engine/model.h"
#include "analysis/models/own_function.h"

#include <memory>

namespace cudalint {

/// The models of all libraries, in the order in which they are asked. It must outlive the traces that were made with
/// it.
class Libraries {
public:
    explicit Libraries(const std::vector<OwnFunction> &ownFunctions);

    Models models() const { return models_; }

private:
    std::unique_ptr<Model> ownFunctions_;
    std::vector<const Model *> models_;
};

} // namespace cudalint
