#include "engines/claude_usage.h"
#include "engines/import/native_format.h"
#include "engines/reported_amounts.h"
#include "system/record_value.h"

#include <QDir>
#include <QRegularExpression>

namespace cadre {

namespace {

// Claude Code writes these in the user's name.
bool isInjectedByClaude(const QString &text)
{
    static const QRegularExpression start(
        uR"(\A\s*(<(system-reminder|local-command-\w+|bash-std\w+|task-notification|ide_\w+)>|\[Request interrupted))"_s);
    return text.contains(start);
}

// A slash command is stored as tags.
QString asTyped(const QString &text)
{
    static const QRegularExpression command(
        uR"(\A\s*(?:<command-message>[^<]*</command-message>\s*)?<command-name>([^<]*)<(?:.*<command-args>(.*)</command-args>)?)"_s,
        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = command.match(text);
    return match.hasMatch() ? (match.captured(1) + u' ' + match.captured(2)).trimmed() : text;
}

class ClaudeTranscriptReader : public NativeReader
{
public:
    void read(const RecordValue &record) override
    {
        static const QSet<QString> bookkeeping{"summary",
                                               "queue-operation",
                                               "file-history-snapshot",
                                               "file-history-delta",
                                               "progress",
                                               "last-prompt",
                                               "custom-title",
                                               "ai-title",
                                               "agent-name",
                                               "permission-mode",
                                               "mode",
                                               "pr-link",
                                               "api-request",
                                               "api-request-route",
                                               "api-request-shape",
                                               "api-request-blob",
                                               "call-started",
                                               "tools-used",
                                               "atis-latch",
                                               "content-replacement",
                                               "tag"};
        const QString type = record["type"_L1].toString();
        if (const QString id = record["uuid"_L1].toString(); !id.isEmpty()) {
            if (m_parents.contains(id)) // a resumed conversation repeats earlier records
                return;
            identify(record);
            m_parent = parentOf(record);
            m_parents.insert(id, m_parent);
        } else {
            m_parent.clear();
        }
        if (type == "user"_L1)
            readUser(record);
        else if (type == "assistant"_L1)
            readAssistant(record["message"_L1], record["isApiErrorMessage"_L1].toBool());
        else if (type == "system"_L1)
            addNotice(record["content"_L1].toString());
        else if (type == "attachment"_L1)
            readAttachment(record["attachment"_L1]);
        else if (type == "cost-state"_L1)
            readCost(record);
        else
            skipUnknown(type, bookkeeping);
    }

private:
    void identify(const RecordValue &record)
    {
        if (!about.conversation.isEmpty())
            return;
        about.conversation = record["sessionId"_L1].toString();
        about.folder = record["cwd"_L1].toString();
        about.ofSubagent = record["isSidechain"_L1].toBool();
    }

    // A sub-agent's first message is the prompt of the call that started it, or the text of a skill.
    QString parentOf(const RecordValue &record)
    {
        if (!record["isSidechain"_L1].toBool() || about.ofSubagent)
            return {};
        const QString agent = record["agentId"_L1].toString();
        QString parent = m_parents.value(agent, m_parents.value(record["parentUuid"_L1].toString()));
        if (parent.isEmpty()) {
            QStringList &calls = m_callsByPrompt[textOfBlocks(record["message"_L1]["content"_L1])];
            parent = calls.isEmpty() ? std::exchange(m_runningSkill, {}) : calls.takeFirst();
        }
        if (parent.isEmpty())
            parent = agent.isEmpty() ? record["uuid"_L1].toString() : agent;
        if (!agent.isEmpty())
            m_parents.insert(agent, parent);
        return parent;
    }

    // A plain string stands for one block of text.
    static QList<RecordValue> blocksOf(const RecordValue &content)
    {
        return content.isString() ? QList{content} : content.items();
    }

    void readUser(const RecordValue &record)
    {
        QStringList typed;
        const QList<RecordValue> blocks = blocksOf(record["message"_L1]["content"_L1]);
        for (const RecordValue &block : blocks) {
            if (block["type"_L1] == "tool_result"_L1) {
                if (block["tool_use_id"_L1].toString() == m_runningSkill)
                    m_runningSkill.clear();
                add(ToolAnswered{block["tool_use_id"_L1].toString(), textOfBlocks(block["content"_L1]),
                                 block["is_error"_L1].toBool()});
            } else if (const QString text = textOfBlocks(block); record["isMeta"_L1].toBool() || text.isEmpty()) {
                continue;
            } else if (record["isCompactSummary"_L1].toBool() || isInjectedByClaude(text)) {
                addNotice(text);
            } else {
                typed << asTyped(text);
            }
        }
        addPrompt(typed.join(u'\n'));
    }

    void readAssistant(const RecordValue &message, bool isError)
    {
        const QList<RecordValue> blocks = blocksOf(message["content"_L1]);
        for (const RecordValue &block : blocks) {
            const QString type = block["type"_L1].toString();
            if (isError)
                add(Notice{Notice::Level::Error, textOfBlocks(block)});
            else if (type == "text"_L1 || block.isString())
                addText<AgentText>(textOfBlocks(block));
            else if (type == "thinking"_L1)
                addText<AgentThinking>(block["thinking"_L1].toString());
            else if (type.endsWith("tool_use"_L1))
                readCall({block["id"_L1].toString(), block["name"_L1].toString(), block["input"_L1].toObject()});
            else if (type.endsWith("tool_result"_L1))
                add(ToolAnswered{block["tool_use_id"_L1].toString(), textOfBlocks(block["content"_L1])});
            else
                skipUnknown(type, {u"redacted_thinking"_s});
        }
        const Usage usage = apiUsage(message["usage"_L1]);
        const QString id = message["id"_L1].toString();
        Usage alone;
        if (usage != Usage())
            m_model = message["model"_L1].toString();
        addUsage(m_model, usage, id.isEmpty() ? alone : m_counted[id]);
    }

    void readCall(const ToolCalled &call)
    {
        if (call.name == "Task"_L1 || call.name == "Agent"_L1)
            m_callsByPrompt[call.input["prompt"_L1].toString()] << call.call;
        else if (call.name == "Skill"_L1)
            m_runningSkill = call.call;
        add(call);
    }

    // What the user typed while a turn went on.
    void readAttachment(const RecordValue &attachment)
    {
        if (const QString text = textOfBlocks(attachment["prompt"_L1]); attachment["type"_L1] == "queued_command"_L1)
            isInjectedByClaude(text) ? addNotice(text) : addPrompt(text);
    }

    void readCost(const RecordValue &record)
    {
        const double total = dollars(record["totalCostUSD"_L1]);
        if (total > m_cost && !record["hasUnknownModelCost"_L1].toBool())
            add(UsageReported{.model = m_model, .costUsd = total - std::exchange(m_cost, total)});
    }

    void addNotice(const QString &text)
    {
        if (!text.isEmpty())
            add(Notice{Notice::Level::Info, text});
    }

    QHash<QString, QString> m_parents; // by the id of a record or a sub-agent
    QHash<QString, QStringList> m_callsByPrompt;
    QString m_runningSkill;          // its call
    QHash<QString, Usage> m_counted; // by message, which has a record for each block
    QString m_model;
    double m_cost = 0;
};

bool isClaudeRecord(const RecordValue &record)
{
    return record.contains("sessionId"_L1) && record.contains("uuid"_L1) && record.contains("type"_L1);
}

// A folder is named after the working directory, with a dash for each UTF-16 unit but letters and digits.
// A long name is cut.
QStringList claudePlaces(const QString &home, const QString &projectFolder)
{
    constexpr qsizetype longestName = 200;
    static const QRegularExpression other(u"[^A-Za-z0-9]"_s);
    const QString name = QString::fromLatin1(projectFolder.toLatin1()).replace(other, "-");
    const QDir projects(home + "/projects");
    QStringList places = projects.entryList({name.left(longestName) + u'*'}, QDir::Dirs);
    for (QString &place : places)
        place = projects.filePath(place);
    return places;
}

} // namespace

const NativeFormat &claudeTranscripts()
{
    static const NativeFormat format{u"claude"_s,
                                     u"Claude Code"_s,
                                     isClaudeRecord,
                                     []() -> std::unique_ptr<NativeReader> { return std::make_unique<ClaudeTranscriptReader>(); },
                                     "CLAUDE_CONFIG_DIR",
                                     ".claude",
                                     claudePlaces};
    return format;
}

} // namespace cadre
