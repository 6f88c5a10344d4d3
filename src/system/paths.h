#pragma once

#include "domain/result.h"

namespace cadre {

QString configFolder(); // $XDG_CONFIG_HOME/cadre
QString dataFolder();   // $XDG_DATA_HOME/cadre

// A program that is installed beside this one, such as "cadre".
QString siblingProgram(const QString &name);

// A short name for a string that is safe in a path.
QString digestOf(const QString &text);

// Where this machine keeps what belongs to one company. It is keyed by the company's canonical path, so that opening
// a stranger's company grants nothing.
class CompanyPaths
{
public:
    explicit CompanyPaths(const QString &companyRoot);

    QString root() const { return m_root; }
    QString grants() const { return configFolder() + "/companies/" + m_key + ".yaml"; }
    QString data() const { return m_data; }
    QString log() const { return m_data + "/company.jsonl"; }
    QString index() const { return m_data + "/index.sqlite"; }
    QString lock() const { return m_data + "/orchestrator.lock"; } // held by a live orchestrator
    QString socket() const { return m_data + "/orchestrator.sock"; }
    QString scratch() const { return m_data + "/scratch"; } // emptied when an orchestrator starts
    QString runs() const { return m_data + "/runs"; }
    QString run(const QString &id) const { return runs() + u'/' + id; }
    QString controlLog(const QString &runId) const { return run(runId) + "/control.jsonl"; }
    // Of a session or a check.
    QString transcript(const QString &runId, const QString &id) const { return run(runId) + u'/' + id + ".jsonl"; }
    QString rawStream(const QString &runId, const QString &id) const { return run(runId) + u'/' + id + ".raw"; }
    QString drafts() const { return m_data + "/drafts"; } // those about a run are named RUN.*
    QString homes() const { return m_data + "/homes"; }
    QString home(const QString &runId, const QString &conversation) const
    {
        return homes() + u'/' + runId + u'/' + digestOf(conversation);
    }
    QString cache(const QString &project, const QString &user) const
    {
        return m_data + "/caches/" + project + u'/' + user;
    }

private:
    QString m_root;
    QString m_key;
    QString m_data;
};

} // namespace cadre
