#include "desktop/common/message_bar.h"

#include "desktop/common/controls.h"
#include "desktop/common/format.h"
#include "desktop/common/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStyleOptionFrame>
#include <QtMath>

namespace cadre {

namespace {

class GrowingField : public QPlainTextEdit
{
public:
    explicit GrowingField(QPushButton *send) : m_send(send)
    {
        setTabChangesFocus(true);
        setViewportMargins(2, 1, 2, 1);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this] { fitText(); });
        fitText();
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::Paint)
            return QPlainTextEdit::event(event);
        QStyleOptionFrame frame; // that of the one-line fields beside it
        frame.initFrom(this);
        frame.lineWidth = 1;
        QPainter painter(this);
        style()->drawPrimitive(QStyle::PE_PanelLineEdit, &frame, &painter, this);
        return true;
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QPlainTextEdit::keyPressEvent(event);
        else if (event->modifiers().testFlag(Qt::ShiftModifier))
            insertPlainText(u"\n"_s);
        else
            m_send->click();
    }

private:
    void fitText()
    {
        constexpr int mostLines = 6;
        const int lines =
            std::max(static_cast<int>(document()->size().height()), 1); // a plain text's height is in lines
        const int around = 2 * (frameWidth() + qRound(document()->documentMargin()) + 1);
        setVerticalScrollBarPolicy(lines > mostLines ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        setFixedHeight((std::min(lines, mostLines) * qCeil(QFontMetricsF(font()).lineSpacing())) + around + 1);
    }

    QPushButton *m_send;
};

} // namespace

MessageBar::MessageBar(const QString &verb, const char *name, QWidget *parent) : QWidget(parent)
{
    m_send = actionButton(verb, "sendMessage", this, [this] { Q_EMIT submitted(m_text->toPlainText().trimmed()); });
    m_text = new GrowingField(m_send);
    m_text->setObjectName(name);
    setFocusProxy(m_text);

    m_send->setEnabled(false);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(theme::margin, theme::gap, theme::margin, theme::gap);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_send, 0, Qt::AlignBottom);
    connect(m_text, &QPlainTextEdit::textChanged, m_send, [this] { setHeld(m_held); });
    connect(m_text, &QPlainTextEdit::textChanged, this, &MessageBar::textChanged);
}

void MessageBar::setHeld(bool held)
{
    m_held = held;
    m_send->setEnabled(!held && !isEmpty());
}

void MessageBar::setHint(const QString &hint)
{
    if (hint == m_text->placeholderText())
        return;
    m_text->setPlaceholderText(hint);
    m_text->viewport()->update(); // which Qt 6.4 leaves out when one hint replaces another
    m_text->setAccessibleName(hint);
}

void MessageBar::setVerb(const QString &verb)
{
    m_send->setText(plainCaption(verb));
}

QString MessageBar::text() const
{
    return m_text->toPlainText();
}

void MessageBar::setText(const QString &text)
{
    m_text->setPlainText(text);
    m_text->moveCursor(QTextCursor::End);
}

bool MessageBar::isEmpty() const
{
    return m_text->toPlainText().trimmed().isEmpty();
}

void MessageBar::clear()
{
    m_text->clear();
}

void MessageBar::insertWord(const QString &word)
{
    const QString before = m_text->toPlainText().left(m_text->textCursor().position());
    m_text->insertPlainText(before.isEmpty() || before.back().isSpace() ? word + u' ' : u' ' + word + u' ');
    setFocus();
}

void MessageBar::switchDraft(const QString &subject)
{
    if (subject == m_subject)
        return;
    m_drafts.insert(std::exchange(m_subject, subject), m_text->toPlainText());
    setText(m_drafts.take(subject));
}

void MessageBar::restoreDraft(const QString &subject, const QString &text)
{
    if (subject == m_subject)
        m_text->setPlainText(QString(text + u' ' + m_text->toPlainText()).trimmed());
    else
        m_drafts[subject] = QString(text + u' ' + m_drafts.value(subject)).trimmed();
}

} // namespace cadre
