#pragma once

#include "client/connection.h"
#include "domain/commands.h"

#include <QMutex>
#include <QThreadPool>

namespace cadre::cli {

// Carries out the user's commands, in this process or through the company's orchestrator, as the table says.
class Backend : public QObject
{
public:
    Backend(QString company, bool verbose);

    // Found at the first need, and remembered as the last one used.
    Result<CompanyPaths> paths();
    bool namesCompany() const { return !m_company.isEmpty() || !qEnvironmentVariableIsEmpty("CADRE_COMPANY"); }

    // Validates the arguments. `done` is called exactly once, perhaps before this returns.
    void call(const Command &command, const QJsonObject &arguments, const Connection::Callback &done);

    // Likewise, but what this process answers by itself takes its turn on another thread, and holds up no event.
    void callAside(const Command &command, const QJsonObject &arguments, const Connection::Callback &done);

    // Blocks, while the event loop goes on.
    Result<QJsonValue> call(const QString &name, const QJsonObject &arguments);

private:
    Result<QJsonValue> answerLocally(const Command &command, const QJsonObject &arguments);

    QString m_company;
    bool m_verbose;
    QMutex m_pathsMutex;
    std::optional<CompanyPaths> m_paths;
    Connection *m_connection = nullptr;
    QThreadPool m_aside; // last, so that its work ends first
};

// Validated, with paths made absolute and nulls left out.
Result<QJsonObject> preparedArguments(const Command &command, const QJsonObject &arguments);

// Runs the event loop until `start` has had its answer.
Result<QJsonValue> awaitAnswer(const std::function<void(const Connection::Callback &)> &start);

} // namespace cadre::cli
