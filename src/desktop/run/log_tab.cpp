#include "desktop/run/log_tab.h"

#include "desktop/common/format.h"
#include "desktop/common/widgets.h"
#include "desktop/transcript/find_bar.h"
#include "desktop/transcript/transcript_view.h"

#include <QBoxLayout>
#include <QComboBox>

namespace cadre {

LogTab::LogTab(const char *name, QWidget *parent)
    : QWidget(parent), m_bar(new QWidget), m_chooser(new QComboBox), m_note(new PlainLabel), m_view(new TranscriptView)
{
    m_view->setObjectName(name);
    m_chooser->setObjectName("logChooser");
    m_chooser->setAccessibleName(tr("Session or check"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_chooser->setMinimumWidth(140);
    m_chooser->setMaximumWidth(460);
    m_chooser->setMaxVisibleItems(20);
    m_note->setElided();
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *row = new QHBoxLayout(m_bar);
    row->setContentsMargins(theme::margin, 6, theme::margin, 6);
    row->setSpacing(12);
    row->addWidget(m_chooser);
    row->addWidget(m_note, 1);
    row->addWidget(new FindBar(m_view));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_view, 1);
    connect(m_chooser, &QComboBox::activated, this, [this] { Q_EMIT chosen(m_chooser->currentData().toString()); });
}

// Items are changed in place, and only if they differ, because the list may be open.
void LogTab::setChoices(const QList<Choice> &choices, const QString &current)
{
    constexpr int stateRole = Qt::AccessibleDescriptionRole;
    m_bar->setVisible(!choices.isEmpty());
    while (m_chooser->count() > choices.size())
        m_chooser->removeItem(m_chooser->count() - 1);
    for (int index = 0; index < choices.size(); ++index) {
        const Choice &choice = choices.at(index);
        if (index == m_chooser->count())
            m_chooser->addItem({});
        m_chooser->setItemText(index, choice.title);
        m_chooser->setItemData(index, choice.id);
        if (m_chooser->itemData(index, stateRole) != choice.look.label) {
            m_chooser->setItemData(index, choice.look.label, stateRole);
            m_chooser->setItemIcon(index, choice.look.icon());
        }
    }
    m_chooser->setCurrentIndex(m_chooser->findData(current));
}

void LogTab::showLog(const QString &path, const QString &whenEmpty, std::optional<qint64> limit)
{
    m_view->showLog(path, whenEmpty, limit);
}

void LogTab::openLastEntry(const QString &term)
{
    m_view->openLastEntry(term);
}

void LogTab::setNote(const QString &note, theme::Tone tone)
{
    m_note->setText(firstLine(note));
    m_note->setToolTip(plainToolTip(note));
    m_note->setTone(tone);
}

} // namespace cadre
