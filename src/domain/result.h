#pragma once

#include <QCoreApplication>
#include <QString>

#include <array>
#include <tl/expected.hpp>

namespace cadre {

using namespace Qt::StringLiterals;

// The translation context of code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Cadre)
};

// A cause that a caller treats specially has its own kind, so that nobody matches on messages.
enum class ErrorKind {
    Failed,
    WrongCall,
    NotFound,
    BadFile,
    NotARepository,
    NoCommits,
    NoEngine,
    NoLogin,
    NoSandbox,
    Unlanded
};
constexpr auto enumNames(ErrorKind)
{
    return std::array{"failed",     "wrong_call", "not_found", "bad_file",   "not_a_repository",
                      "no_commits", "no_engine",  "no_login",  "no_sandbox", "unlanded"};
}

struct Error {
    QString message; // the cause
    QString fix;     // what to do next
    ErrorKind kind = ErrorKind::Failed;

    bool operator==(const Error &) const = default;
    QString text() const { return fix.isEmpty() ? message : message + u' ' + fix; }

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("message", self.message);
        field("fix", self.fix);
    }
};

template <typename T = void>
using Result = tl::expected<T, Error>;

// Qt's meta-type for a signal's argument uses this, and tl::expected 1.0 has none that compiles.
inline bool operator==(const Result<> &left, const Result<> &right)
{
    return left.has_value() == right.has_value() && (left || left.error() == right.error());
}

inline tl::unexpected<Error> fail(QString message, QString fix = {}, ErrorKind kind = ErrorKind::Failed)
{
    return tl::unexpected(Error{std::move(message), std::move(fix), kind});
}

template <typename T>
T unwrap(Result<T> &&result)
{
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

} // namespace cadre

// Yields a Result's value, or returns its error from the enclosing function.
#define TRY(...)                                                                                                       \
    __extension__({                                                                                                    \
        auto tried = (__VA_ARGS__);                                                                                    \
        if (!tried)                                                                                                    \
            return tl::unexpected(std::move(tried).error());                                                           \
        ::cadre::unwrap(std::move(tried));                                                                             \
    })
