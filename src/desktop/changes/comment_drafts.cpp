#include "desktop/changes/comment_drafts.h"

#include "system/files.h"

#include <QJsonDocument>

#include <algorithm>

namespace cadre {

namespace {

bool saysSomething(const LineComment &comment)
{
    return !comment.text.trimmed().isEmpty();
}

} // namespace

void CommentDrafts::showRun(const RunState &run)
{
    m_run = run.spec.id;
    m_sent.clear();
    const auto addSent = [this](const QList<LineComment> &comments, int round) {
        for (const LineComment &comment : comments)
            m_sent.append({-1 - int(m_sent.size()), comment, round});
    };
    for (const Round &round : run.rounds)
        addSent(round.comments, round.number);
    addSent(run.comments, 0);

    // By place and not by text, which the log may hold with secrets masked.
    m_drafts[m_run].removeIf([this](const Draft &draft) {
        const auto since = m_sent.cbegin() + std::min(m_sent.size(), draft.sentAfter.value_or(m_sent.size()));
        return std::any_of(since, m_sent.cend(), [&](const ShownComment &sent) {
            return sent.comment.file == draft.comment.file && sent.comment.line == draft.comment.line;
        });
    });
}

QList<ShownComment> CommentDrafts::drafts() const
{
    QList<ShownComment> shown;
    for (const Draft &draft : m_drafts.value(m_run))
        shown.append({draft.id, draft.comment});
    return shown;
}

void CommentDrafts::restore(const QList<LineComment> &comments)
{
    for (const LineComment &comment : comments) {
        if (!written().contains(comment) && std::ranges::find(m_sent, comment, &ShownComment::comment) == m_sent.end())
            m_drafts[m_run].append({++m_lastId, comment});
    }
}

int CommentDrafts::add(const LineComment &place)
{
    m_drafts[m_run].removeIf([](const Draft &draft) { return !saysSomething(draft.comment); });
    m_drafts[m_run].append({++m_lastId, place});
    return m_lastId;
}

void CommentDrafts::setText(int id, const QString &text)
{
    for (Draft &draft : m_drafts[m_run]) {
        if (draft.id == id) {
            draft.comment.text = text;
            draft.sentAfter.reset();
        }
    }
}

void CommentDrafts::remove(int id)
{
    m_drafts[m_run].removeIf([id](const Draft &draft) { return draft.id == id; });
}

QList<LineComment> CommentDrafts::written() const
{
    QList<LineComment> comments;
    for (const Draft &draft : m_drafts.value(m_run)) {
        if (saysSomething(draft.comment))
            comments.append(draft.comment);
    }
    return comments;
}

void CommentDrafts::markWrittenAsSending()
{
    for (Draft &draft : m_drafts[m_run]) {
        if (saysSomething(draft.comment))
            draft.sentAfter = m_sent.size();
    }
}

QString draftsFile(const CompanyPaths &paths, const QString &runId)
{
    return paths.drafts() + u'/' + runId + ".json";
}

QList<LineComment> readDrafts(const QString &file)
{
    return fromJson<QList<LineComment>>(QJsonDocument::fromJson(readFile(file).value_or(QByteArray())).array());
}

Result<> writeDrafts(const QString &file, const QList<LineComment> &drafts)
{
    return writeFile(file, QJsonDocument(toJson(drafts).toArray()).toJson());
}

} // namespace cadre
