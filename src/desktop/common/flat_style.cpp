#include "desktop/common/flat_style.h"

#include "desktop/common/appearance.h"
#include "desktop/common/control_names.h"
#include "desktop/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QScrollArea>
#include <QStyleOption>
#include <qdrawutil.h>

namespace cadre {

namespace {

using theme::Tone;

QColor inkShade(float strength)
{
    return theme::wash(theme::color(Tone::Text), strength);
}

void drawRoundedBox(QPainter &painter, const QRect &rect, const QPen &pen, const QBrush &brush)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), theme::tight, theme::tight);
    painter.restore();
}

QColor outlineOfControl(bool focused)
{
    return focused ? theme::color(Tone::Active) : inkShade(0.24F);
}

void drawButtonFace(QPainter &painter, const QStyleOption &option, bool framed)
{
    const bool pressed = option.state & (QStyle::State_Sunken | QStyle::State_On);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    if (framed || pressed || hovered || focused) {
        drawRoundedBox(painter, option.rect, framed || focused ? QPen(outlineOfControl(focused)) : QPen(Qt::NoPen),
                       inkShade(pressed   ? 0.12F
                                : hovered ? 0.07F
                                          : 0));
    }
}

// Fusion's own outline vanishes on a dark window.
void drawChoiceMark(QPainter &painter, const QStyleOption &option, bool round)
{
    const bool chosen = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor ink = !option.state.testFlag(QStyle::State_Enabled) ? inkShade(0.3F)
                       : chosen                                      ? theme::color(Tone::Active)
                                                                     : inkShade(0.55F);
    const QRectF box = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const qreal corner = round ? box.height() / 2 : 3;
    const QPointF middle = box.center();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(ink);
    painter.setBrush(chosen ? ink : theme::surface());
    painter.drawRoundedRect(box, corner, corner);
    painter.setPen(QPen(theme::surface(), round ? 5 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (chosen && round)
        painter.drawPoint(middle);
    else if (option.state.testFlag(QStyle::State_NoChange))
        painter.drawLine(middle - QPointF(3, 0), middle + QPointF(3, 0));
    else if (chosen)
        painter.drawPolyline(
            QPolygonF({middle + QPointF(-3, 0), middle + QPointF(-1, 2.5), middle + QPointF(3, -2.5)}));
    painter.restore();
}

// A scroll bar's track takes the colour of what it scrolls.
QPalette::ColorRole backgroundBeside(const QWidget *bar)
{
    const QObject *owner = bar && bar->parent() ? bar->parent()->parent() : nullptr;
    if (const auto *column = qobject_cast<const QScrollArea *>(owner); column && column->widget())
        return column->widget()->backgroundRole();
    const auto *area = qobject_cast<const QAbstractScrollArea *>(owner);
    return area && area->viewport()->autoFillBackground() ? area->viewport()->backgroundRole() : QPalette::Window;
}

// Fusion, without its gradients and bevels.
class FlatStyle : public QProxyStyle
{
public:
    FlatStyle() : QProxyStyle(u"Fusion"_s) {}

    using QProxyStyle::polish;
    void polish(QWidget *widget) override
    {
        QProxyStyle::polish(widget);
        nameByItsHint(widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const QRect rect = option->rect;
        if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool)
            drawButtonFace(*painter, *option, !option->state.testFlag(State_AutoRaise));
        else if (element == PE_FrameLineEdit)
            drawRoundedBox(*painter, rect, outlineOfControl(option->state & State_HasFocus), Qt::NoBrush);
        else if (element == PE_Frame)
            qDrawPlainRect(painter, rect, outlineOfControl(false));
        else if (element == PE_FrameTabBarBase)
            painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme::border());
        else if (element == PE_FrameTabWidget)
            painter->fillRect(rect.left(), rect.top() + 1, rect.width(), 1, theme::border());
        else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)
            drawChoiceMark(*painter, *option, element == PE_IndicatorRadioButton);
        else if (element == PE_PanelScrollAreaCorner)
            painter->fillRect(rect, theme::surface());
        else
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        const QRect rect = option->rect;
        if (element == CE_TabBarTabShape) {
            if (option->state & (State_Selected | State_MouseOver)) {
                painter->fillRect(rect.left() + theme::tight, rect.bottom() - 1, rect.width() - theme::gap, 2,
                                  option->state & State_Selected ? theme::color(Tone::Active) : theme::border());
            }
        } else if (element == CE_Splitter) {
            const bool upright = option->state & State_Horizontal;
            painter->fillRect(upright ? QRect(rect.center().x(), rect.top(), 1, rect.height())
                                      : QRect(rect.left(), rect.center().y(), rect.width(), 1),
                              theme::border());
        } else if (element == CE_MenuBarEmptyArea) {
            painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme::border());
        } else if (element == CE_MenuBarItem) {
            QProxyStyle::drawControl(element, option, painter, widget);
            painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme::border());
        } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
            painter->fillRect(rect, theme::surface());
            painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme::border());
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override
    {
        if (control == CC_ScrollBar) {
            painter->fillRect(option->rect, option->palette.color(backgroundBeside(widget)));
            const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
            drawRoundedBox(*painter, handle.adjusted(2, 2, -2, -2), Qt::NoPen,
                           inkShade(option->state & (State_MouseOver | State_Sunken) ? 0.45F : 0.25F));
        } else if (control == CC_SpinBox) {
            drawRoundedBox(*painter, option->rect, outlineOfControl(option->state & State_HasFocus),
                           option->palette.base());
            for (const auto &[part, arrow] :
                 {std::pair{SC_SpinBoxUp, PE_IndicatorArrowUp}, {SC_SpinBoxDown, PE_IndicatorArrowDown}}) {
                QStyleOption button;
                button.palette = option->palette;
                button.state = option->state;
                button.rect = subControlRect(control, option, part, widget);
                drawPrimitive(arrow, &button, painter, widget);
            }
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override
    {
        // These have no arrows, so a click there goes to the track.
        if (control == CC_ScrollBar && (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine))
            return {};
        return QProxyStyle::subControlRect(control, option, part, widget);
    }

    QRect subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const override
    {
        const QRect rect = QProxyStyle::subElementRect(element, option, widget);
        const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
        const bool padded = element == SE_LineEditContents && frame && frame->lineWidth > 0;
        return padded ? rect.adjusted(theme::tight, 0, -theme::tight, 0) : rect;
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        if (type == CT_MenuBarItem)
            return size + QSize(theme::tight, theme::gap);
        if (type == CT_HeaderSection)
            return size + QSize(theme::gap, 0);
        if (type == CT_PushButton)
            return {contents.width() + 24, size.height() + theme::tight};
        const bool roomier = type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox || type == CT_TabBarTab;
        return roomier ? size + QSize(theme::gap, theme::tight) : size;
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        if (metric == PM_TabBarTabShiftVertical)
            return 0;
        if (metric == PM_TabBarTabHSpace)
            return 20;
        return metric == PM_ScrollBarExtent ? 11 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    // Qt would search the disk for the desktop's own.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override
    {
        return icon == SP_LineEditClearButton ? theme::icon(u"close"_s, Tone::Muted)
                                              : QProxyStyle::standardIcon(icon, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returned) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
};

} // namespace

void applyFlatStyle()
{
    QApplication::setStyle(new FlatStyle);
    theme::applyChoice();
}

} // namespace cadre
