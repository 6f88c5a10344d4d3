#include "desktop/transcript/find_bar.h"

#include "desktop/common/controls.h"
#include "desktop/common/widgets.h"
#include "desktop/transcript/transcript_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace cadre {

FindBar::FindBar(TranscriptView *view, QWidget *parent)
    : QWidget(parent), m_view(view), m_text(new QLineEdit), m_count(new PlainLabel({}, theme::Tone::Muted)),
      m_filter(new QComboBox)
{
    m_text->setObjectName("findText");
    m_text->setPlaceholderText(tr("Find"));
    m_text->setAccessibleName(tr("Find in the transcript"));
    m_text->addAction(theme::icon(u"search"_s, theme::Tone::Muted), QLineEdit::LeadingPosition);
    m_text->setMinimumWidth(80);
    m_text->setClearButtonEnabled(true);
    m_text->setMaximumWidth(160);
    m_count->setWordWrap(false);
    m_filter->setObjectName("transcriptFilter");
    m_filter->setAccessibleName(tr("What to show"));
    m_filter->addItems(
        {tr("Everything"), tr("Messages"), tr("Tool calls"), tr("Edits"), tr("Problems"), tr("Main agent")});

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme::tight);
    row->addWidget(m_count);
    for (const int direction : {-1, 1}) {
        QToolButton *step = direction < 0
                                ? iconButton(u"chevron-up"_s, tr("Previous match (Shift+Enter)"), "previousMatch")
                                : iconButton(u"chevron-down"_s, tr("Next match (Enter)"), "nextMatch");
        connect(step, &QToolButton::clicked, view, [view, direction] { view->goToMatch(direction); });
        m_steps << step;
        row->addWidget(step);
    }
    row->addWidget(m_text);
    row->addWidget(m_filter);

    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_text->setFocus();
        m_text->selectAll();
    });
    connect(m_text, &QLineEdit::textChanged, this, &FindBar::sendQuery);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &FindBar::sendQuery);
    connect(view, &TranscriptView::matchesChanged, this, &FindBar::refresh);
    refresh();
}

void FindBar::sendQuery()
{
    m_view->setQuery(static_cast<TranscriptFilter>(m_filter->currentIndex()), m_text->text());
}

void FindBar::refresh()
{
    const TranscriptSieve &sieve = m_view->sieve();
    const qsizetype total = sieve.matches().size();
    if (total == 0)
        m_count->setText(sieve.isDone() ? tr("No match") : tr("Searching…"));
    else
        m_count->setText((sieve.isDone() ? tr("%L1 of %L2") : tr("%L1 of %L2…")).arg(m_view->matchNumber()).arg(total));
    m_count->setVisible(!sieve.text().isEmpty());
    for (QWidget *step : std::as_const(m_steps))
        step->setVisible(total > 1);
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_view->goToMatch(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (event->key() == Qt::Key_Escape) {
        m_text->clear();
        m_view->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace cadre
