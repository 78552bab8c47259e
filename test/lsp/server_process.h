#pragma once

#include "test/process.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace cudalint::test {

/// A language server and the bare protocol, for what no editor would send, and for the benchmark.
class ServerProcess {
public:
    using Json = nlohmann::json;

    ServerProcess(Words command, const std::string &folder) {
        int ends[2];
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) throw std::runtime_error("no socket pair");
        socket_ = ends[0];
        const timeval patience{.tv_sec = 180};
        setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        std::vector<char *> arguments(command.size() + 1, nullptr);
        for (size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
        posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
        const int error = posix_spawnp(&process_, arguments[0], &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);
    }
    ~ServerProcess() {
        if (socket_ >= 0) hangUp();
    }
    ServerProcess(const ServerProcess &) = delete;
    ServerProcess &operator=(const ServerProcess &) = delete;

    void sendBytes(const std::string &bytes) const {
        if (::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes))
            throw std::runtime_error("the server has stopped reading");
    }
    void sendBody(const std::string &body) const {
        sendBytes("Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
    }
    void notify(const std::string &method, const Json &params) const {
        sendBody(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump());
    }
    /// Returns the whole answer, and skips what comes before it.
    Json request(const std::string &method, const Json &params) {
        sendBody(Json{{"jsonrpc", "2.0"}, {"id", ++lastId_}, {"method", method}, {"params", params}}.dump());
        for (;;)
            if (Json message = receive(); !message.contains("method") && message["id"] == lastId_) return message;
    }

    Json receive() const {
        std::string headers;
        while (!headers.ends_with("\r\n\r\n")) headers += receiveBytes(1);
        return Json::parse(receiveBytes(std::stoul(headers.substr(headers.find(':') + 1))));
    }

    Json initialize(const Json &capabilities = Json::object()) {
        Json answer = request("initialize", {{"capabilities", capabilities}});
        notify("initialized", Json::object());
        return answer["result"];
    }
    /// These two start and count the file's versions.
    void open(const std::string &path, const std::string &text) {
        notify("textDocument/didOpen",
               {{"textDocument",
                 {{"uri", uriOf(path)}, {"languageId", "cuda"}, {"version", ++version_}, {"text", text}}}});
    }
    /// Without a range, the text is the whole file's.
    void change(const std::string &path, const std::string &text, const Json &range = nullptr) {
        Json change = {{"text", text}};
        if (!range.is_null()) change["range"] = range;
        notify("textDocument/didChange", {{"textDocument", {{"uri", uriOf(path)}, {"version", ++version_}}},
                                          {"contentChanges", Json::array({change})}});
    }
    /// The next that are published for the latest text.
    Json diagnostics() const {
        for (;;)
            if (Json message = receive();
                message["method"] == "textDocument/publishDiagnostics" && message["params"]["version"] == version_)
                return message["params"]["diagnostics"];
    }
    /// For a path that needs no escapes.
    static std::string uriOf(const std::string &path) { return "file://" + path; }

    long residentKilobytes() const {
        std::ifstream status("/proc/" + std::to_string(process_) + "/status");
        for (std::string word; status >> word;)
            if (long kilobytes = 0; word == "VmRSS:" && status >> kilobytes) return kilobytes;
        throw std::runtime_error("the server has ended");
    }

    /// Closes its input and waits for its end.
    Outcome hangUp() {
        shutdown(socket_, SHUT_WR);
        int status = 0;
        rusage usage{};
        wait4(process_, &status, 0, &usage);
        close(std::exchange(socket_, -1));
        return {.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status),
                .peakMegabytes = usage.ru_maxrss / 1024};
    }

private:
    std::string receiveBytes(size_t count) const {
        std::string bytes(count, '\0');
        if (recv(socket_, bytes.data(), count, MSG_WAITALL) != std::ssize(bytes))
            throw std::runtime_error("the server has ended, or is silent");
        return bytes;
    }

    int socket_ = -1;
    pid_t process_ = 0;
    int lastId_ = 0;
    int version_ = 0;
};

} // namespace cudalint::test
