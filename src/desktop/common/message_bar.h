#pragma once

#include <QHash>
#include <QWidget>

class QPlainTextEdit;
class QPushButton;

namespace cadre {

// A field that grows with its text, and a button that sends it. Enter sends too, and Shift+Enter begins a line.
// The text stays until it is cleared, so a refusal loses nothing.
class MessageBar : public QWidget
{
    Q_OBJECT

public:
    MessageBar(const QString &verb, const char *name, QWidget *parent = nullptr);

    void setHint(const QString &hint);
    void setVerb(const QString &verb);
    // While it is held, a text can be typed and not sent.
    void setHeld(bool held);
    bool isEmpty() const;
    QString text() const;
    void setText(const QString &text);
    void clear();
    void insertWord(const QString &word);

    // Keeps what is typed for the subject so far, and brings back what was typed for this one.
    void switchDraft(const QString &subject);
    // Gives back a text that could not be sent.
    void restoreDraft(const QString &subject, const QString &text);

Q_SIGNALS:
    void submitted(const QString &text);
    void textChanged();

private:
    QPlainTextEdit *m_text = nullptr;
    QPushButton *m_send = nullptr;
    bool m_held = false;
    QString m_subject;
    QHash<QString, QString> m_drafts;
};

} // namespace cadre
