#include "desktop/team/section.h"

#include "desktop/common/widgets.h"
#include "desktop/team/cards.h"
#include "desktop/team/subject_actions.h"
#include "desktop/team/subject_view.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace cadre {

namespace {

struct SectionWords {
    QString search;
    QString back;
    QString noneYet;
    QString nextStep;
};

SectionWords wordsOf(SubjectKind kind)
{
    if (kind == SubjectKind::Agent)
        return {Section::tr("Find an agent"), Section::tr("All agents"), Section::tr("The team has no agents yet"),
                Section::tr("Add one, or drop Claude Code subagent files on the window.")};
    if (kind == SubjectKind::Role)
        return {Section::tr("Find a role"), Section::tr("All roles")};
    return {Section::tr("Find a project"), Section::tr("All projects"), Section::tr("The company has no projects yet"),
            Section::tr("Add one, or drop a folder of code on the window.")};
}

} // namespace

Section::Section(SubjectKind kind, CompanyEditor &editor, SubjectActions &actions, QWidget *parent)
    : LiveView(editor, parent), m_kind(kind), m_actions(actions), m_pages(new QStackedWidget), m_bar(new QHBoxLayout),
      m_search(new QLineEdit), m_grid(new CardGrid),
      m_empty(new EmptyState(kind == SubjectKind::Project ? u"folder"_s : u"team"_s, {}, {}))
{
    m_search->setObjectName("findCard");
    m_search->setPlaceholderText(wordsOf(kind).search);
    m_search->setClearButtonEnabled(true);
    m_search->addAction(theme::icon(u"search"_s, theme::Tone::Muted), QLineEdit::LeadingPosition);
    m_search->setMaximumWidth(320);
    m_grid->setObjectName("cards");
    m_empty->hide();
    m_bar->addWidget(m_search, 1);
    m_bar->addStretch();
    auto *overview = new QWidget;
    auto *column = new QVBoxLayout(overview);
    column->setContentsMargins({});
    column->setSpacing(theme::gap + theme::tight);
    column->addLayout(m_bar);
    column->addWidget(m_grid, 1);
    column->addWidget(m_empty, 1);
    m_pages->addWidget(overview);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_pages);

    connect(m_search, &QLineEdit::textChanged, this, &Section::invalidate);
    connect(&editor, &CompanyEditor::activityChanged, this, &Section::invalidate);
    connect(m_grid, &CardGrid::opened, this, &Section::open);
    connect(m_grid, &CardGrid::menuRequested, this, &Section::showMenu);
}

void Section::addButton(QWidget *button)
{
    m_bar->addWidget(button);
}

SubjectView *Section::open(const QString &id)
{
    if (!m_view)
        makeView();
    m_view->showSubject(id);
    m_pages->setCurrentWidget(m_view);
    return m_view;
}

void Section::showCards()
{
    m_pages->setCurrentIndex(0);
    invalidate();
}

void Section::refresh()
{
    if (m_pages->currentIndex() != 0 || !editor().isLoaded())
        return;
    QList<CardInfo> cards = cardsOf(editor(), m_kind);
    const QString wanted = m_search->text().trimmed();
    if (cards.isEmpty())
        m_empty->setText(wordsOf(m_kind).noneYet, wordsOf(m_kind).nextStep);
    else
        m_empty->setText(tr("Nothing matches"), tr("Try a part of a name, a role or a model."));
    if (!wanted.isEmpty())
        cards.removeIf(
            [&](const CardInfo &card) { return !(card.id + card.text()).contains(wanted, Qt::CaseInsensitive); });
    m_grid->setCards(cards);
    m_grid->setVisible(!cards.isEmpty());
    m_empty->setVisible(cards.isEmpty());
}

void Section::makeView()
{
    auto *back = new QToolButton;
    back->setObjectName("backToCards");
    back->setText(u"‹  "_s + wordsOf(m_kind).back);
    back->setAutoRaise(true);
    m_view = new SubjectView(m_kind, editor());
    m_view->addBackButton(back);
    m_pages->addWidget(m_view);
    connect(back, &QToolButton::clicked, this, &Section::showCards);
    const auto leave = [this](const QString &gone) {
        if (m_view->subject().id == gone) // another may have been opened since
            showCards();
    };
    connect(m_view, &SubjectView::subjectGone, this, leave, Qt::QueuedConnection);
    connect(m_view, &SubjectView::subjectShown, this, &Section::offerActions);
    connect(m_view, &SubjectView::subjectRequested, this, &Section::subjectRequested);
}

void Section::offerActions()
{
    const Subject &subject = m_view->subject();
    const bool canRestore =
        subject.kind == SubjectKind::Role && isCustomised(*editor().resolved().find(subject), editor().draft());
    const std::pair offered(subject.id, canRestore);
    if (std::exchange(m_offered, offered) != offered)
        m_view->setActions(m_actions.actionsOn(subject));
}

void Section::showMenu(const QString &id, const QPoint &globalPosition)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Open"), this, [this, id] { open(id); });
    for (QAction *action : m_actions.actionsOn({m_kind, id}) + m_actions.movesOf({m_kind, id})) {
        action->setParent(menu);
        menu->addAction(action);
    }
    menu->popup(globalPosition);
}

} // namespace cadre
