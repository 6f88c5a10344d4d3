#pragma once

#include "desktop/common/theme.h"

#include <QWidget>

class QComboBox;

namespace cadre {

class PlainLabel;
class TranscriptView;

// One of a run's transcripts, under a list to choose it from.
class LogTab : public QWidget
{
    Q_OBJECT

public:
    struct Choice {
        QString id;
        QString title;
        theme::Look look;
    };

    explicit LogTab(const char *name, QWidget *parent = nullptr);

    // Emits nothing.
    void setChoices(const QList<Choice> &choices, const QString &current);
    void showLog(const QString &path, const QString &whenEmpty, std::optional<qint64> limit = {});
    void openLastEntry(const QString &term);
    void setNote(const QString &note, theme::Tone tone);

Q_SIGNALS:
    void chosen(const QString &id);

private:
    QWidget *m_bar;
    QComboBox *m_chooser;
    PlainLabel *m_note;
    TranscriptView *m_view;
};

} // namespace cadre
