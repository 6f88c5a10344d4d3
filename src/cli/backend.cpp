#include "cli/backend.h"

#include "cli/console.h"
#include "cli/local_commands.h"
#include "company/company_folder.h"
#include "queries/answers.h"

#include <QDir>
#include <QEventLoop>

namespace cadre::cli {

Backend::Backend(QString company, bool verbose) : m_company(std::move(company)), m_verbose(verbose)
{
    m_aside.setMaxThreadCount(1);
}

Result<CompanyPaths> Backend::paths()
{
    const QMutexLocker lock(&m_pathsMutex);
    if (!m_paths) {
        m_paths.emplace(TRY(findCompany(m_company, QDir::currentPath())));
        (void)rememberCompany(m_paths->root()); // a read-only home must stop no command
        if (m_verbose)
            remark(Tr::tr("The company is %1, and its records are in %2.").arg(m_paths->root(), m_paths->data()));
    }
    return *m_paths;
}

void Backend::call(const Command &command, const QJsonObject &arguments, const Connection::Callback &done)
{
    const auto prepared = preparedArguments(command, arguments);
    if (!prepared || command.venue != Venue::Orchestrator) {
        done(prepared.and_then([&](const QJsonObject &valid) { return answerLocally(command, valid); }));
        return;
    }
    const auto company = paths();
    if (!company) {
        done(tl::unexpected(company.error()));
        return;
    }
    if (!m_connection)
        m_connection = new Connection(*company, this);
    if (m_verbose)
        remark(Tr::tr("Asking the orchestrator: %1").arg(command.name));
    m_connection->call(command.name, *prepared, this, done);
}

void Backend::callAside(const Command &command, const QJsonObject &arguments, const Connection::Callback &done)
{
    const auto prepared = preparedArguments(command, arguments);
    if (!prepared || command.venue == Venue::Orchestrator) {
        call(command, arguments, done);
        return;
    }
    m_aside.start([this, &command, valid = *prepared, done] {
        QMetaObject::invokeMethod(
            this, [done, result = answerLocally(command, valid)] { done(result); }, Qt::QueuedConnection);
    });
}

Result<QJsonValue> Backend::call(const QString &name, const QJsonObject &arguments)
{
    return awaitAnswer(
        [&](const Connection::Callback &done) { call(*findCommand(name, Audience::User), arguments, done); });
}

Result<QJsonValue> Backend::answerLocally(const Command &command, const QJsonObject &arguments)
{
    if (const auto handler = localHandlers().value(command.name))
        return handler(*this, arguments);
    return answerQuery(TRY(paths()), command.name, arguments);
}

Result<QJsonObject> preparedArguments(const Command &command, const QJsonObject &arguments)
{
    TRY(validateArguments(command, arguments));
    QJsonObject prepared;
    for (const Parameter &parameter : command.parameters) {
        const QJsonValue value = arguments[parameter.name];
        if (value.isNull() || value.isUndefined())
            continue;
        const bool isPath = parameter.type == ValueType::Path && !value.toString().isEmpty();
        prepared[parameter.name] = isPath ? QFileInfo(value.toString()).absoluteFilePath() : value;
    }
    return prepared;
}

Result<QJsonValue> awaitAnswer(const std::function<void(const Connection::Callback &)> &start)
{
    QEventLoop loop;
    std::optional<Result<QJsonValue>> answer;
    start([&](const Result<QJsonValue> &result) {
        answer = result;
        loop.quit();
    });
    while (!answer)
        loop.exec();
    return *answer;
}

} // namespace cadre::cli
