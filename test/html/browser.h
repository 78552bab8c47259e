#pragma once

#include "test/scratch_folder.h"

#include <nlohmann/json.hpp>

#include <sys/types.h>

namespace cudalint::test {

using Json = nlohmann::json;

/// One tab of headless Chromium, driven over a pipe. What goes wrong in the protocol is thrown.
class Browser {
public:
    Browser();
    ~Browser();
    Browser(const Browser &) = delete;
    Browser &operator=(const Browser &) = delete;

    /// A command of the DevTools protocol. Returns its result.
    Json call(const std::string &method, const Json &parameters = Json::object());
    /// Loads the page afresh, and waits for it.
    void open(const std::string &url);
    /// The expression's value, once any promise is kept.
    Json evaluate(const std::string &expression);
    /// A character, or a name such as `ArrowDown`.
    void press(const std::string &key);
    void click(double x, double y);

    /// Since the last call: exceptions, what the policy blocked, and requests for anything but a page.
    std::vector<std::string> takeComplaints() { return std::exchange(complaints_, {}); }

private:
    void start();
    Json receive();
    void notice(const Json &event);

    ScratchFolder profile_;
    pid_t process_ = 0;
    int channel_ = -1;
    std::string unread_;
    std::string session_;
    int lastId_ = 0;
    bool isLoaded_ = false;
    std::vector<std::string> complaints_;
};

} // namespace cudalint::test
