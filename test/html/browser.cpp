#include "test/html/browser.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace cudalint::test {

Browser::Browser() {
    start();
    const Json tab = call("Target.createTarget", {{"url", "about:blank"}});
    session_ = call("Target.attachToTarget", {{"targetId", tab.at("targetId")}, {"flatten", true}}).at("sessionId");
    for (const std::string domain : {"Page", "Runtime", "Log", "Network"}) call(domain + ".enable");
    call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
}

Browser::~Browser() {
    // Chromium quits when its pipe closes.
    close(channel_);
    waitpid(process_, nullptr, 0);
}

void Browser::start() {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe for chromium");
    channel_ = ends[0];
    // So that a browser that hangs fails the test.
    const timeval patience{.tv_sec = 300};
    setsockopt(channel_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);

    // Its sandbox does not start for root, or in most containers.
    std::vector<std::string> command = {"chromium",
                                        "--headless",
                                        "--no-sandbox",
                                        "--disable-gpu",
                                        "--remote-debugging-pipe",
                                        "--disable-background-networking",
                                        "--disable-component-update",
                                        "--host-resolver-rules=MAP * ~NOTFOUND",
                                        "--user-data-dir=" + profile_.path("profile"),
                                        "about:blank"};
    std::vector<char *> arguments(command.size() + 1, nullptr);
    for (size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
    const std::string log = profile_.path("log");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // It reads commands from the first, and answers on the second.
    for (const int descriptor : {3, 4}) posix_spawn_file_actions_adddup2(&actions, ends[1], descriptor);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    const int error = posix_spawnp(&process_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run chromium");
}

Json Browser::receive() {
    while (unread_.find('\0') == std::string::npos) {
        char bytes[1 << 16];
        const ssize_t count = read(channel_, bytes, sizeof bytes);
        if (count <= 0) throw std::runtime_error("chromium does not answer:\n" + profile_.read("log"));
        unread_.append(bytes, count);
    }
    const size_t end = unread_.find('\0');
    Json message = Json::parse(unread_.substr(0, end));
    unread_.erase(0, end + 1);
    if (message.contains("method")) notice(message);
    return message;
}

void Browser::notice(const Json &event) {
    const std::string method = event.at("method");
    if (method == "Page.loadEventFired") isLoaded_ = true;
    if (method == "Runtime.exceptionThrown" || method == "Log.entryAdded" ||
        (method == "Network.requestWillBeSent" && event.at("params").value("type", "") != "Document"))
        complaints_.push_back(event.dump());
}

Json Browser::call(const std::string &method, const Json &parameters) {
    Json command = {{"id", ++lastId_}, {"method", method}, {"params", parameters}};
    if (!session_.empty()) command["sessionId"] = session_;
    const std::string bytes = command.dump() + '\0';
    if (send(channel_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes))
        throw std::runtime_error("chromium does not listen:\n" + profile_.read("log"));
    Json answer = receive();
    while (answer.value("id", 0) != lastId_) answer = receive();
    if (answer.contains("error")) throw std::runtime_error(method + ": " + answer["error"].dump());
    return answer.at("result");
}

void Browser::open(const std::string &url) {
    // Going from one fragment to another would load nothing.
    for (const std::string &next : {std::string("about:blank"), url}) {
        isLoaded_ = false;
        call("Page.navigate", {{"url", next}});
        while (!isLoaded_) receive();
    }
}

Json Browser::evaluate(const std::string &expression) {
    const Json answer =
        call("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
    if (answer.contains("exceptionDetails")) throw std::runtime_error(expression + ": " + answer.dump());
    return answer.at("result").value("value", Json());
}

void Browser::press(const std::string &key) {
    // What the browser itself does with a key goes by its code.
    static const std::map<std::string, int> codes = {{"Tab", 9}, {"Enter", 13}, {"ArrowDown", 40}};
    Json event = {{"type", "keyDown"}, {"key", key}};
    if (key.size() == 1) event["text"] = key;
    if (codes.contains(key)) event["windowsVirtualKeyCode"] = codes.at(key);
    call("Input.dispatchKeyEvent", event);
    event["type"] = "keyUp";
    call("Input.dispatchKeyEvent", event);
}

void Browser::click(double x, double y) {
    for (const char *type : {"mousePressed", "mouseReleased"})
        call("Input.dispatchMouseEvent", {{"type", type}, {"x", x}, {"y", y}, {"button", "left"}, {"clickCount", 1}});
}

} // namespace cudalint::test
