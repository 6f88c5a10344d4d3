#include "desktop/scope/access_tree.h"

#include "desktop/common/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace cadre {

namespace {

// A level is a chip: filled where it holds for the whole path, outlined where it holds for a part.
class ReachDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 10};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (index.column() == 0) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        using enum ReachLevel;
        using theme::Tone;
        const auto level = ReachLevel(index.data(AccessModel::levelRole).toInt());
        const QColor color = theme::color(level == Hidden ? Tone::Muted : level <= Read ? Tone::Active : Tone::Good);
        const bool whole = level == Read || level == Write;
        const QRectF chip = QRectF(option.rect).adjusted(4.5, 2.5, -4.5, -2.5);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(theme::wash(color, level == Hidden ? 0 : whole ? 0.2F : 0.5F));
        painter->setBrush(theme::wash(color, whole ? 0.2F : 0));
        painter->drawRoundedRect(chip, theme::tight, theme::tight);
        painter->setPen(color);
        painter->setFont(theme::captionFont());
        painter->drawText(chip, Qt::AlignCenter, labelOf(level));
        painter->restore();
    }
};

// A large team has few different scopes, and each is taken through the projects once.
std::pair<PathTree, QList<AccessColumn>> measuredAccess(PathTree tree, QList<AccessColumn> columns)
{
    const auto keyOf = [](const AccessColumn &column) {
        const Scope scope = column.rules.scope();
        return QList{scope.read, scope.write, scope.writeWithin};
    };
    QHash<QList<QStringList>, ReachMap> byScope;
    for (const AccessColumn &column : std::as_const(columns)) {
        if (!byScope.contains(keyOf(column)))
            addWritableFolders(tree, column.rules);
        byScope.insert(keyOf(column), {});
    }
    for (AccessColumn &column : columns) {
        ReachMap &alike = byScope[keyOf(column)];
        column.reach = alike = ReachMap(tree, column.rules, alike);
    }
    return {tree, columns};
}

} // namespace

AccessTree::AccessTree(QWidget *parent) : QTreeView(parent), m_model(new AccessModel(this))
{
    setModel(m_model);
    setAccessibleName(tr("Files, and the access to each"));
    setItemDelegate(new ReachDelegate(this));
    setUniformRowHeights(true);
    setIndentation(14);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &index) { m_open << m_model->pathAt(index); });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex &index) { m_open -= m_model->pathAt(index); });
}

void AccessTree::setCompany(const Company &company)
{
    const auto isSame = [](const Project &one, const Project &other) {
        return std::tie(one.name, one.folder, one.copyFiles) == std::tie(other.name, other.folder, other.copyFiles);
    };
    const Company before = std::exchange(m_company, company);
    if (before.root == company.root && std::ranges::equal(before.projects, company.projects, isSame))
        return;
    m_open << u"/projects"_s;
    for (const Project &project : company.projects.first(std::min<qsizetype>(2, company.projects.size())))
        m_open << "/projects/" + project.name << codePath(project.name);
    scan();
}

void AccessTree::setColumns(const QList<AccessColumn> &columns)
{
    m_columns = columns;
    measure();
}

void AccessTree::reveal(const QString &path)
{
    const QModelIndex index = m_model->indexOf(path);
    const QSignalBlocker quiet(this);
    setCurrentIndex(index);
    scrollTo(index);
}

void AccessTree::showEvent(QShowEvent *event)
{
    QTreeView::showEvent(event);
    scan();
}

void AccessTree::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (current.isValid())
        Q_EMIT cellChosen(m_model->pathAt(current), current.column());
}

void AccessTree::scan()
{
    if (!isVisible())
        return;
    m_scanner.run([company = m_company] { return scanCompany(company); },
                  [this](const PathTree &tree) {
                      m_tree = tree;
                      measure();
                  });
}

void AccessTree::measure()
{
    if (!isVisible())
        return;
    m_measurer.refresh([tree = m_tree, columns = m_columns] { return measuredAccess(tree, columns); },
                       [this](const std::pair<PathTree, QList<AccessColumn>> &content) {
                           showContent(content.first, content.second);
                       });
}

void AccessTree::showContent(const PathTree &tree, const QList<AccessColumn> &columns)
{
    const int scrolled = verticalScrollBar()->value();
    if (m_model->setContent(tree, columns)) {
        for (const QString &path : m_open.values())
            expand(m_model->indexOf(path));
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
    sizeColumns();
    Q_EMIT measured();
}

void AccessTree::sizeColumns()
{
    const QFontMetrics metrics(theme::captionFont());
    int chipWidth = 0;
    for (int level = 0; level <= int(ReachLevel::Write); ++level)
        chipWidth = std::max(chipWidth, metrics.horizontalAdvance(labelOf(ReachLevel(level))) + 20);
    header()->setSectionResizeMode(0, header()->count() == 2 ? QHeaderView::Stretch : QHeaderView::Interactive);
    if (header()->count() != 2)
        setColumnWidth(0, std::max(columnWidth(0), 31 * fontMetrics().averageCharWidth()));
    for (int column = 1; column < header()->count(); ++column)
        setColumnWidth(column, std::clamp(header()->sectionSizeHint(column), chipWidth, 2 * chipWidth));
}

} // namespace cadre
