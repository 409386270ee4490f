#include "spi-touch.h"

#include <string.h>
#include "esp_attr.h"
#include "spi-panel.h"

// An XPT2046 converts at up to 125 kHz, and takes 16 clocks for each.
#define TOUCH_HZ 2000000

static spi_device_handle_t device;
static bool sharesPanelBus;

esp_err_t touchOpen(const TouchWiring *wiring)
{
	const spi_bus_config_t bus = {
		.mosi_io_num = wiring->mosi,
		.miso_io_num = wiring->miso,
		.sclk_io_num = wiring->sck,
		.quadwp_io_num = -1,
		.quadhd_io_num = -1,
	};
	const spi_device_interface_config_t touch = {
		.clock_speed_hz = TOUCH_HZ,
		.spics_io_num = wiring->cs,
		.queue_size = 1,
	};
	sharesPanelBus = wiring->sharesPanelBus;
	esp_err_t error = ESP_OK;
	if (!sharesPanelBus) error = spi_bus_initialize(wiring->host, &bus, SPI_DMA_DISABLED);
	if (!error) error = spi_bus_add_device(wiring->host, &touch, &device);
	return error;
}

esp_err_t touchExchange(const uint8_t *out, uint8_t *in)
{
	static WORD_ALIGNED_ATTR uint8_t sent[TOUCH_BYTES], received[TOUCH_BYTES];
	spi_transaction_t exchange = { .length = 8 * TOUCH_BYTES, .tx_buffer = sent, .rx_buffer = received };
	if (sharesPanelBus) panelYieldBus();
	memcpy(sent, out, TOUCH_BYTES);
	const esp_err_t error = spi_device_transmit(device, &exchange);
	memcpy(in, received, TOUCH_BYTES);
	return error;
}
