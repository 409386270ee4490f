// mcconfig gives a manifest's `defines` to C alone. This passes on those that describe a board, as
// they were written, for ../record/translate.ts to read: a line each, of the name and its value.
#include "mc.defines.h"
#include "xsmc.h"

#define TEXT(...) #__VA_ARGS__
#define VALUE(macro) TEXT(macro)
// A name that is not defined comes out as itself, with its prefix.
#define LINE(name) #name " " VALUE(MODDEF_##name) "\n"

void xs_builtDefines(xsMachine *the)
{
	xsmcSetStringX(xsResult, (char *)
		LINE(SPI_MOSI_PIN)
		LINE(SPI_MISO_PIN)
		LINE(SPI_SCK_PIN)
		LINE(I2C_SDA_PIN)
		LINE(I2C_SCL_PIN)
		LINE(ILI9341_CS_PIN)
		LINE(ILI9341_DC_PIN)
		LINE(ILI9341_RST_PIN)
		LINE(ILI9341_HZ)
		LINE(ILI9341_SPI_MODE)
		LINE(ILI9341_SPI_PORT)
		LINE(ILI9341_WIDTH)
		LINE(ILI9341_HEIGHT)
		LINE(ILI9341_COLUMN_OFFSET)
		LINE(ILI9341_ROW_OFFSET)
		LINE(ILI9341_BACKLIGHT_PIN)
		LINE(ILI9341_BACKLIGHT_ON)
		LINE(ILI9341P8_WIDTH)
		LINE(ILI9341P8_HEIGHT)
		LINE(FT6206_SDA)
		LINE(FT6206_SCL)
		LINE(FT6206_FLIPX)
		LINE(FT6206_FLIPY)
		LINE(FT6206_RAW_LEFT)
		LINE(FT6206_RAW_RIGHT)
		LINE(FT6206_RAW_TOP)
		LINE(FT6206_RAW_BOTTOM)
		LINE(XPT2046_CS_PIN)
		LINE(XPT2046_TOUCH_PIN)
		LINE(AUDIOOUT_I2S_BCK_PIN)
		LINE(AUDIOOUT_I2S_LR_PIN)
		LINE(AUDIOOUT_I2S_DATAOUT_PIN)
		LINE(AUDIOOUT_I2S_DAC)
		LINE(AUDIOOUT_I2S_DAC_CHANNEL)
		LINE(AUDIOOUT_I2S_PDM)
		LINE(AUDIOOUT_I2S_PDM_PIN)
		LINE(AUDIOOUT_AMPLIFIER_POWER));
}
