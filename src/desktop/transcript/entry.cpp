#include "desktop/transcript/entry.h"

#include "desktop/common/format.h"
#include "store/log_reader.h"

#include <QJsonDocument>

namespace cadre {

using theme::Tone;

namespace {

using EntryKind = TranscriptEntry::Kind;
using EntryTopic = TranscriptEntry::Topic;

constexpr qsizetype longestUnfolded = 2000;
constexpr qsizetype longestPresented = 24'000;

// Short enough to lay out at once, and without a terminal's control codes.
QString presentable(const QString &text)
{
    static const QRegularExpression controls(uR"(\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f])"_s);
    const QString shown = text.left(longestPresented).remove(controls);
    if (text.size() <= longestPresented)
        return shown;
    return shown + "\n\n"
           + Tr::tr("… and %1 more characters, which cadre replay prints.")
                 .arg(formatCount(text.size() - longestPresented));
}

QJsonObject withMatchUncovered(QJsonObject fields, const QRegularExpression &sought)
{
    constexpr qsizetype lead = 4000;
    for (auto &&field : fields) {
        const QString text = field.toString();
        const qsizetype found = text.size() > longestPresented ? text.indexOf(sought) : -1;
        if (field.isObject()) {
            field = withMatchUncovered(field.toObject(), sought);
        } else if (found > longestPresented - lead) {
            const qsizetype from = found - lead + text.mid(found - lead, lead).indexOf(u'\n') + 1;
            field = QString(Tr::tr("%1 earlier characters, which cadre replay prints, and then…").arg(formatCount(from))
                            + "\n\n" + text.mid(from));
        }
    }
    return fields;
}

QString argumentText(const QJsonValue &value)
{
    if (value.isObject() || value.isArray())
        return QString::fromUtf8(QJsonDocument::fromVariant(value.toVariant()).toJson()).trimmed();
    return value.toVariant().toString();
}

QString subjectOfCall(const QJsonObject &input)
{
    static const QRegularExpression projectRoot(u"^/company/projects/[^/]+/code/"_s);
    for (const char *key :
         {"command", "pattern", "file_path", "path", "url", "query", "question", "summary", "description", "notes"}) {
        if (const QString value = input.value(QLatin1String(key)).toString(); !value.isEmpty())
            return presentable(firstLine(value)).remove(projectRoot);
    }
    return {};
}

void addToolResult(TranscriptEntry &entry, const ToolAnswered &result)
{
    const QString text = presentable(result.text);
    entry.iconName = result.isError ? u"failed"_s : u"check"_s;
    entry.tone = result.isError ? Tone::Bad : Tone::Good;
    entry.sections.append({result.isError ? Tr::tr("error") : Tr::tr("result"), text});
    if (entry.text.isEmpty())
        entry.text = firstLine(text);
    else if (result.isError)
        entry.text += " — " + firstLine(text);
}

// The lines that both sides start and end with stand once.
QString replacementText(const QJsonObject &edit)
{
    const auto linesOf = [&](const char *key) {
        const QString text = presentable(edit.value(QLatin1String(key)).toString());
        return text.isEmpty() ? QStringList() : text.split(u'\n');
    };
    QStringList before = linesOf("old_string");
    QStringList after = linesOf("new_string");
    QStringList lines;
    QStringList tail;
    for (; !before.isEmpty() && !after.isEmpty() && before.first() == after.first(); after.removeFirst())
        lines.append(u' ' + before.takeFirst());
    for (; !before.isEmpty() && !after.isEmpty() && before.last() == after.last(); after.removeLast())
        tail.prepend(u' ' + before.takeLast());
    for (const QString &line : std::as_const(before))
        lines.append(u'-' + line);
    for (const QString &line : std::as_const(after))
        lines.append(u'+' + line);
    return (lines + tail).join(u'\n');
}

QList<TranscriptEntry::Section> argumentSections(QJsonObject input)
{
    constexpr qsizetype mostArguments = 12;
    const QString file = firstLine(input.value(u"file_path").toString(input.value(u"path").toString()));
    QList<QJsonObject> edits;
    if (input.contains(u"old_string")) {
        edits << input;
        input.remove(u"old_string");
        input.remove(u"new_string");
    } else if (input.value(u"edits")[0].toObject().contains(u"old_string")) {
        edits = fromJson<QList<QJsonObject>>(input.take(u"edits"));
    }
    QList<TranscriptEntry::Section> sections;
    for (const QString &key : input.keys().mid(0, mostArguments)) {
        const bool diff = key == u"diff" || key == u"patch";
        const QString language = diff || key == u"content" ? file : key == u"command" ? u"sh"_s : QString();
        sections.append({firstLine(key), presentable(argumentText(input.value(key))), language, diff});
    }
    for (const QJsonObject &edit : edits.mid(0, mostArguments))
        sections.append({Tr::tr("change"), replacementText(edit), file, true});
    if (edits.size() > mostArguments)
        sections.append({{}, Tr::tr("… and %n more changes.", nullptr, int(edits.size() - mostArguments))});
    return sections;
}

TranscriptEntry toolEntry(const Event &called, const Event *result)
{
    const auto call = called.as<ToolCalled>();
    TranscriptEntry entry{.kind = EntryKind::Folded,
                          .text = subjectOfCall(call.input),
                          .label = firstLine(call.name.section(u"__"_s, -1)),
                          .iconName = u"pending"_s,
                          .sections = argumentSections(call.input),
                          .topic = isEdit(called) ? EntryTopic::Edit : EntryTopic::Tool};
    if (result)
        addToolResult(entry, result->as<ToolAnswered>());
    return entry;
}

TranscriptEntry outputEntry(const QString &text)
{
    if (text.size() <= longestUnfolded)
        return {.kind = EntryKind::Output, .text = text, .topic = EntryTopic::Message};
    return {EntryKind::Folded, firstLine(text), Tr::tr("Long output"), u"terminal"_s,
            Tone::Muted,       {{{}, text}},    EntryTopic::Message};
}

// One without a context is a turn of a conversation, and reads as one.
TranscriptEntry promptEntry(const QString &text, const QString &context)
{
    TranscriptEntry entry{
        .text = text.trimmed(), .iconName = u"send"_s, .tone = Tone::Active, .topic = EntryTopic::Message};
    entry.kind = context.isEmpty() && text.size() <= longestUnfolded ? EntryKind::Notice : EntryKind::Folded;
    if (entry.kind == EntryKind::Notice)
        return entry;
    entry.label = Tr::tr("Prompt");
    entry.text = firstLine(text);
    entry.sections = {{Tr::tr("request"), text}};
    if (!context.isEmpty()) {
        entry.text = Tr::tr("What the agent was told");
        entry.tone = Tone::Muted;
        entry.sections.append({Tr::tr("context"), context});
    }
    return entry;
}

TranscriptEntry noticeEntry(const Notice &notice)
{
    const auto entry = [&](const char *iconName, Tone tone) {
        return TranscriptEntry{.kind = EntryKind::Notice,
                               .text = presentable(notice.text),
                               .iconName = QLatin1String(iconName),
                               .tone = tone};
    };
    switch (notice.level) {
    case Notice::Level::Info:
        break;
    case Notice::Level::Warning:
        return entry("warning", Tone::Attention);
    case Notice::Level::Refusal:
        return entry("shield", Tone::Attention);
    case Notice::Level::Error:
        return entry("failed", Tone::Bad);
    }
    return entry("info", Tone::Muted);
}

// The other half of a tool call: its result (direction 1), or the call of a result (-1).
template <typename Half>
const Event *otherHalf(const QList<Event> &events, qsizetype index, int direction)
{
    const QJsonValue call = events.at(index).data.value(u"call");
    for (qsizetype step = 1; step <= toolResultReach; ++step) {
        const qsizetype other = index + direction * step;
        if (other >= 0 && other < events.size() && events.at(other).is<Half>()
            && events.at(other).data.value(u"call") == call)
            return &events.at(other);
    }
    return nullptr;
}

TranscriptEntry entryAt(const QList<Event> &events, qsizetype index)
{
    const Event &event = events.at(index);
    if (event.is<ToolCalled>())
        return toolEntry(event, otherHalf<ToolAnswered>(events, index, 1));
    if (event.is<ToolAnswered>())
        return otherHalf<ToolCalled>(events, index, -1)
                   ? TranscriptEntry()
                   : toolEntry(Event::of(ToolCalled{.name = Tr::tr("Result")}), &event);
    if (event.is<Notice>())
        return noticeEntry(event.as<Notice>());
    if (event.is<DamagedLine>())
        return noticeEntry({Notice::Level::Warning, Tr::tr("This line of the log is damaged.")});
    if (!isKnownInTranscripts(event)) {
        const QString fields = presentable(argumentText(event.data));
        return {EntryKind::Folded, firstLine(event.type), Tr::tr("Unknown event"),
                u"warning"_s,      Tone::Attention,       {{{}, fields, u"json"_s}}};
    }

    const QString text = presentable(event.as<TextPayload>().text);
    if (event.is<AgentText>())
        return {.kind = EntryKind::Prose, .text = text, .topic = EntryTopic::Message};
    if (event.is<ProgramOutput>())
        return outputEntry(text);
    if (event.is<AgentThinking>())
        return {EntryKind::Folded, firstLine(text), Tr::tr("Thinking"), u"comment"_s, Tone::Muted, {{{}, text}}};
    if (event.is<PromptGiven>())
        return promptEntry(text, presentable(event.as<PromptGiven>().context));
    return {};
}

} // namespace

QString TranscriptEntry::plainText() const
{
    QString whole = label.isEmpty() ? text : label + u' ' + text;
    for (const Section &section : sections)
        whole += u'\n' + (section.label.isEmpty() ? QString() : section.label + u'\n') + section.text;
    return whole;
}

bool isKnownInTranscripts(const Event &event)
{
    return event.is<ProgramOutput>() || event.is<AgentText>() || event.is<ToolCalled>() || event.is<ToolAnswered>()
           || event.is<UsageReported>() || event.is<AgentThinking>() || event.is<Notice>() || event.is<PromptGiven>();
}

bool isEdit(const Event &event)
{
    static const QStringList editors{u"Edit"_s,        u"MultiEdit"_s,   u"Write"_s,      u"NotebookEdit"_s,
                                     u"apply_patch"_s, u"file_change"_s, u"write_file"_s, u"replace"_s};
    return event.is<ToolCalled>() && editors.contains(event.data["name"_L1].toString(), Qt::CaseInsensitive);
}

void uncoverMatch(Event &event, const QRegularExpression &sought)
{
    if (!sought.pattern().isEmpty())
        event.data = withMatchUncovered(event.data, sought);
}

QList<TranscriptEntry> transcriptEntries(const QList<Event> &events, qsizetype first, qsizetype count)
{
    QList<TranscriptEntry> entries;
    for (qsizetype index = first; index < std::min(first + count, events.size()); ++index) {
        entries.append(entryAt(events, index));
        entries.last().nested = !events.at(index).data.value(u"parent").toString().isEmpty();
    }
    return entries;
}

} // namespace cadre
