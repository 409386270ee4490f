// The I2S and DAC drivers. A write returns when it would on the chip, and prints when it will be heard.
#include "fake.h"

static struct i2s_channel {
	i2s_chan_config_t config;
	i2s_slot_t slot;
	long bufferUs, startedUs, written;
	bool isRunning;
} i2s;

esp_err_t i2s_new_channel(const i2s_chan_config_t *config, i2s_chan_handle_t *tx, i2s_chan_handle_t *rx)
{
	REQUIRE(config->dma_desc_num >= 2 && 4 * config->dma_frame_num <= 4092 && !rx, "the DMA's buffers");
	REQUIRE(config->auto_clear_after_cb, "a stall would repeat the last buffers");
	(*tx = &i2s)->config = *config;
	return ESP_OK;
}

static esp_err_t prepare(i2s_clock_t clock, i2s_slot_t slot, const char *framing)
{
	REQUIRE(!i2s.bufferUs && slot.data_bit_width == 16, "a channel is set up once");
	i2s.slot = slot;
	i2s.bufferUs = 1000000L * i2s.config.dma_frame_num / clock.sample_rate_hz;
	printf("format %s %u Hz\n", framing, clock.sample_rate_hz);
	return ESP_OK;
}

esp_err_t i2s_channel_init_std_mode(i2s_chan_handle_t channel, const i2s_std_config_t *config)
{
	routeOutput(config->gpio_cfg.mclk, "MCLK");
	routeOutput(config->gpio_cfg.bclk, "BCK");
	routeOutput(config->gpio_cfg.ws, "WS");
	routeOutput(config->gpio_cfg.dout, "DOUT");
	routeInput(config->gpio_cfg.din, "DIN");
	return prepare(config->clk_cfg, config->slot_cfg, config->slot_cfg.bit_shift ? "Philips" : "left-justified");
}

esp_err_t i2s_channel_init_pdm_tx_mode(i2s_chan_handle_t channel, const i2s_pdm_tx_config_t *config)
{
	REQUIRE(channel->config.id == I2S_NUM_0, "PDM is only on I2S0");
	routeOutput(config->gpio_cfg.clk, "CLK");
	routeOutput(config->gpio_cfg.dout, "DOUT");
	return prepare(config->clk_cfg, config->slot_cfg, "PDM");
}

esp_err_t i2s_channel_enable(i2s_chan_handle_t channel)
{
	REQUIRE(channel->bufferUs && !channel->isRunning, "already enabled, or not set up");
	channel->isRunning = true;
	channel->startedUs = nowUs;
	channel->written = 0;
	return puts("on"), ESP_OK;
}

esp_err_t i2s_channel_disable(i2s_chan_handle_t channel)
{
	REQUIRE(channel->isRunning, "not enabled");
	channel->isRunning = false;
	return puts("off"), ESP_OK;
}

// The buffers are a ring, and one can be written only when the DMA has just sent it.
esp_err_t i2s_channel_write(i2s_chan_handle_t channel, const void *from, size_t size, size_t *written, uint32_t ms)
{
	const bool isMono = channel->slot.slot_mode == I2S_SLOT_MODE_MONO;
	const size_t frames = channel->config.dma_frame_num;
	const int16_t *samples = from;
	REQUIRE(channel->isRunning && size == frames * (isMono ? 2 : 4), "not enabled, or not one whole buffer");
	const long freeUs = channel->startedUs + ++channel->written * channel->bufferUs;
	REQUIRE(freeUs >= nowUs && freeUs - nowUs < 1000L * ms, "too late, or timed out");
	nowUs = freeUs;
	printf("heard %ld", freeUs + (channel->config.dma_desc_num - 1) * channel->bufferUs);
	for (size_t i = 0; i < frames; i++) {
		// From the table under "STD TX Mode": in mono, a plain ESP32 sends the second of each pair first.
		if (isMono) printf(" %d,%d", samples[IS_S3 ? i : i ^ 1], samples[IS_S3 ? i : i ^ 1]);
		else printf(" %d,%d", samples[2 * i], samples[2 * i + 1]);
	}
	return puts(""), ESP_OK;
}

#if SOC_DAC_SUPPORTED
static struct dac {
	dac_continuous_config_t config;
	bool isEnabled, splitsNext;
	// When each descriptor will have been sent, oldest first.
	long doneUs[16];
} dac;

esp_err_t dac_continuous_new_channels(const dac_continuous_config_t *config, dac_continuous_handle_t *handle)
{
	REQUIRE(config->desc_num > 1 && config->desc_num <= 16 && config->buf_size <= 4092, "the DMA's buffers");
	REQUIRE(160000000 / (32 * config->freq_hz) < 256, "too slow for the default clock");
	if (config->chan_mask & DAC_CHANNEL_MASK_CH0) routeOutput(25, "DAC");
	if (config->chan_mask & DAC_CHANNEL_MASK_CH1) routeOutput(26, "DAC");
	(*handle = &dac)->config = *config;
	printf("format DAC %u Hz\n", config->freq_hz);
	return ESP_OK;
}

esp_err_t dac_continuous_enable(dac_continuous_handle_t handle)
{
	REQUIRE(!handle->isEnabled, "already enabled");
	handle->isEnabled = true;
	return puts("on"), ESP_OK;
}

esp_err_t dac_continuous_disable(dac_continuous_handle_t handle)
{
	REQUIRE(handle->isEnabled, "already disabled");
	REQUIRE(handle->doneUs[handle->config.desc_num - 1] <= nowUs, "descriptors are left in the chain");
	handle->isEnabled = false;
	return puts("off"), ESP_OK;
}

// As s_dac_wait_to_load_dma_data, which halves what would not fill two descriptors.
esp_err_t dac_continuous_write(dac_continuous_handle_t handle, uint8_t *from, size_t size, size_t *loaded, int ms)
{
	const size_t room = handle->config.buf_size / 2, last = handle->config.desc_num - 1;
	REQUIRE(handle->isEnabled, "not enabled");
	printf("heard %ld", handle->doneUs[last] > nowUs ? handle->doneUs[last] : nowUs);
	for (size_t i = 0; i + 1 < size; i += 2) printf(" %d,%d", from[i], from[i + 1]);
	while (size > 0) {
		size_t count = size;
		if (size < 2 * room && (handle->splitsNext = !handle->splitsNext)) count /= 2;
		if (count > room) count = room;
		REQUIRE(count % 2 == 0, "a descriptor must hold whole words");
		if (handle->doneUs[0] > nowUs) nowUs = handle->doneUs[0];
		const long startUs = handle->doneUs[last] > nowUs ? handle->doneUs[last] : nowUs;
		memmove(handle->doneUs, handle->doneUs + 1, last * sizeof(long));
		handle->doneUs[last] = startUs + 1000000L * count / handle->config.freq_hz;
		size -= count;
	}
	return puts(""), ESP_OK;
}
#endif
