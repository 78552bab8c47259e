#include "test/formats/format_fixture.h"

namespace cudalint::test {

void FormatFixture::SetUp() {
    unsetenv("WSL_DISTRO_NAME");
    ProgramFixture::SetUp();
    fs::create_directory(path(".git"));
}

void FormatFixture::addFile(const std::string &name, const std::string &bytes) {
    write(name, bytes);
    texts_[path(name)] = bytes;
    made.files[path(name)] = {FileStatus::Complete};
}

void FormatFixture::addFailedFile(const std::string &name, const std::string &reason) {
    addFile(name, "");
    made.files[path(name)] = {FileStatus::Failed, reason};
}

Span FormatFixture::spanOf(const std::string &name, const std::string &part) const {
    const std::string &text = texts_.at(path(name));
    if (text.find(part) == std::string::npos) throw std::invalid_argument(name + " lacks " + part);
    const unsigned begin = text.find(part);
    const unsigned end = begin + part.size();
    const LineIndex lines(text);
    return {path(name), begin, end, lines.positionOf(begin, ColumnUnit::Byte), lines.positionOf(end, ColumnUnit::Byte)};
}

Finding &FormatFixture::addFinding(const Span &span, const std::string &message, const std::string &check) {
    return made.findings.emplace_back(Finding{.span = span, .message = message, .check = check});
}

Finding &FormatFixture::addWholeFinding() {
    const std::string file = "src/a.cu";
    addFile(file, "allocate(8);\nlaunch();\n  out[i] = 0;\n");
    Finding &finding = addFinding(spanOf(file, "out[i]"), "'out[i]' overruns");
    finding.witness = {"thread 8 writes element 8", picture};
    finding.notes = {{spanOf(file, "launch"), "launched here"}, {spanOf(file, "allocate"), "allocated here"}};
    finding.fix = Fix{"guard it", false, {insertBefore(finding.span, "if (i < 8) ")}};
    return finding;
}

FileText FormatFixture::fileText() const {
    return [this](const std::string &file) { return llvm::StringRef(texts_.at(file)); };
}

std::string FormatFixture::formatted(Format format) const {
    FormatContext context{.fileText = fileText(), .version = "1.2.3"};
    for (const Check &check : allChecks()) context.checks.push_back(&check);
    return formatReport(format, made, context);
}

} // namespace cudalint::test
