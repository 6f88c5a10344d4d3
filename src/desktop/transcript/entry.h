#pragma once

#include "desktop/common/theme.h"

#include <QRegularExpression>

namespace cadre {

// How one event of a transcript is shown.
struct TranscriptEntry {
    enum class Kind {
        Hidden, // has nothing to show, or is shown with another
        Prose,  // Markdown
        Output,
        Notice,
        Folded, // a line that opens to show its sections
    };
    enum class Topic { Other, Message, Tool, Edit };
    struct Section {
        QString label;
        QString text;
        QString language; // of code: its name, or a file's
        bool diff = false;

        bool operator==(const Section &) const = default;
    };

    Kind kind = Kind::Hidden;
    QString text; // of a folded entry, its summary
    QString label;
    QString iconName;
    theme::Tone tone = theme::Tone::Muted;
    QList<Section> sections;
    Topic topic = Topic::Other;
    bool nested = false; // a sub-agent's

    QString plainText() const; // with its sections
    bool operator==(const TranscriptEntry &) const = default;
};

bool isKnownInTranscripts(const Event &event);
// Whether it is the call of a tool that changes a file.
bool isEdit(const Event &event);

// An entry shows only the start of a very long text. This drops the start instead, where it would hide the first match.
void uncoverMatch(Event &event, const QRegularExpression &sought);

// A tool's result joins its call if it comes within this many events.
constexpr qint64 toolResultReach = 16;

// One for each of `count` events from `first` on. Give it toolResultReach more on both sides, where there are any.
QList<TranscriptEntry> transcriptEntries(const QList<Event> &events, qsizetype first, qsizetype count);

} // namespace cadre
